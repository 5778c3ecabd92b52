// Runs a Python tool in the training environment: tsx tools/training/run-python.ts MODULE ARGUMENT...
import { python } from './python.ts';

python(process.argv[2]!, ...process.argv.slice(3));
