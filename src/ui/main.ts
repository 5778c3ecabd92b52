import './shell/base.css';
import './shell/forms.css';
import './shell/layouts.css';
import './shell/shell.css';
import './shell/app.ts';
