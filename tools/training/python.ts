import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const TRAINING_FOLDER = fileURLToPath(new URL('../../training', import.meta.url));

const ENVIRONMENT = join(TRAINING_FOLDER, '.venv');
const PYTHON = join(ENVIRONMENT, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');

// Without these, glibc returns each large tensor's memory to the system and faults it back in every step.
const KEEP_MEMORY = { MALLOC_TRIM_THRESHOLD_: String(2 ** 30), MALLOC_MMAP_THRESHOLD_: String(2 ** 25) };

/** A command that fails has explained itself, so this exits with its status and adds nothing. */
function run(command: string, args: string[]): void {
  const env = { ...KEEP_MEMORY, ...process.env };
  const { status, error } = spawnSync(command, args, { cwd: TRAINING_FOLDER, stdio: 'inherit', env });
  if (error) console.error(`error: training needs Python 3.11 or later (${error.message})`);
  if (status !== 0) process.exit(status ?? 1);
}

function installEnvironment(): void {
  const [wanted, installed] = [join(TRAINING_FOLDER, 'requirements.txt'), join(ENVIRONMENT, 'requirements.txt')];
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(wanted))) return;
  run('python3', ['-m', 'venv', ENVIRONMENT]);
  run(PYTHON, ['-m', 'pip', 'install', '--quiet', '--requirement', wanted]);
  copyFileSync(wanted, installed);
}

/** Runs `python -m` in training/, in a virtual environment that it makes on first use. */
export function python(module: string, ...args: string[]): void {
  installEnvironment();
  run(PYTHON, ['-m', module, ...args]);
}
