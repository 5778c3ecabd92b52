import { html, nothing, type TemplateResult } from 'lit';
import '../live/live-screen.ts';
import type { CameraUse } from '../shared/camera-session.ts';
import { href, route, type ScreenName } from '../shared/route.ts';

interface Screen {
  tab: ScreenName;
  title: string;
  camera: CameraUse;
  load(): Promise<TemplateResult>;
}

const TABS = {
  live: 'Live',
  library: 'Library',
  practice: 'Practice',
  progress: 'Progress',
  'self-test': 'Self-test',
};

const LESSON_PARAMETERS = ['lesson', 'shapes', 'words'];

/** Every screen but Live is loaded when it is first opened. */
export function currentScreen(): Screen {
  const screen = (
    tab: keyof typeof TABS,
    camera: CameraUse,
    module: () => Promise<unknown>,
    content: TemplateResult,
  ): Screen => ({
    tab,
    title: TABS[tab],
    camera,
    load: () => module().then(() => content),
  });
  switch (route.get('screen')) {
    case 'library':
      return route.get('shape')
        ? screen(
            'library',
            'none',
            () => import('../library/shape-page.ts'),
            html`<hs-shape class="page"></hs-shape>`,
          )
        : screen(
            'library',
            'none',
            () => import('../library/chart.ts'),
            html`<hs-chart class="page"></hs-chart>`,
          );
    case 'practice':
      return LESSON_PARAMETERS.some((name) => route.get(name) !== undefined)
        ? screen(
            'practice',
            'hands',
            () => import('../practice/lesson-screen.ts'),
            html`<hs-lesson></hs-lesson>`,
          )
        : screen(
            'practice',
            'none',
            () => import('../practice/lesson-list.ts'),
            html`<hs-lessons class="page"></hs-lessons>`,
          );
    case 'teach':
      return screen(
        'practice',
        'hands',
        () => import('../teach/teach-screen.ts'),
        html`<hs-teach class="with-camera"></hs-teach>`,
      );
    case 'progress':
      return screen(
        'progress',
        'none',
        () => import('../progress/progress-screen.ts'),
        html`<hs-progress class="page"></hs-progress>`,
      );
    case 'self-test':
      return screen(
        'self-test',
        'hands',
        () => import('../self-test/self-test-screen.ts'),
        html`<hs-self-test></hs-self-test>`,
      );
    default:
      return screen('live', 'live', () => Promise.resolve(), html`<hs-live class="with-camera"></hs-live>`);
  }
}

export function navigation(): TemplateResult {
  const { tab } = currentScreen();
  return html`<nav aria-label="Screens">
    ${Object.entries(TABS).map(
      ([name, title]) =>
        html`<a href=${href(name as ScreenName)} aria-current=${name === tab ? 'page' : nothing}
          >${title}</a
        >`,
    )}
  </nav>`;
}
