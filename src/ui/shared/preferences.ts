import type { Side } from '../../hand/frame.ts';
import { loadSettings, saveSettings, type Settings } from '../../storage/settings.ts';

/** The settings in force. Fires `change`. */
class Preferences extends EventTarget {
  current: Settings = loadSettings();
  /** True once a change could not be stored, and will last only until the page closes. */
  unsaved = false;

  change(change: Partial<Settings>): void {
    this.current = { ...this.current, ...change };
    this.unsaved = !saveSettings(change);
    this.dispatchEvent(new Event('change'));
  }
}

export const preferences = new Preferences();

export function dominantHand(): Side {
  const { hand, seenHand } = preferences.current;
  return hand === 'auto' ? seenHand : hand;
}
