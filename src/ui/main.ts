import './shell/base.css';
import './shell/shell.css';
import './shell/app.ts';
