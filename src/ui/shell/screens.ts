import { html, nothing, type TemplateResult } from 'lit';
import '../live/live-screen.ts';
import type { CameraUse } from '../shared/camera-session.ts';
import { href, route, type ScreenName } from '../shared/route.ts';

const TABS = {
  live: 'Live',
  library: 'Library',
  practice: 'Practice',
  signs: 'Signs',
  files: 'Files',
  more: 'More',
};

const UNDER_MORE: [ScreenName, string, string][] = [
  ['progress', 'Progress', 'What you have learned, and what is due'],
  ['self-test', 'Self-test', 'For signers: how well it reads your hand'],
  ['recorder', 'Recorder', 'For researchers: record and label signs'],
  ['speed', 'Benchmark', 'How fast it runs on this device'],
];

interface Screen {
  tab: keyof typeof TABS;
  camera: CameraUse;
  /** Every screen but Live and More is loaded when it is first opened. */
  load?: () => Promise<unknown>;
  content: TemplateResult;
}

const more = html`<div class="page">
  <h2>More</h2>
  <ul class="cards wider">
    ${UNDER_MORE.map(
      ([name, title, about]) =>
        html`<li>
          <a href=${href(name)}><b>${title}</b> <span class="note">${about}</span></a>
        </li>`,
    )}
  </ul>
</div>`;

// prettier-ignore
const SCREENS = {
  live: { tab: 'live', camera: 'live', content: html`<hs-live class="with-camera"></hs-live>` },
  library: { tab: 'library', camera: 'none', load: () => import('../library/chart.ts'), content: html`<hs-chart class="page"></hs-chart>` },
  shape: { tab: 'library', camera: 'none', load: () => import('../library/shape-page.ts'), content: html`<hs-shape class="page"></hs-shape>` },
  practice: { tab: 'practice', camera: 'none', load: () => import('../practice/lesson-list.ts'), content: html`<hs-lessons class="page"></hs-lessons>` },
  lesson: { tab: 'practice', camera: 'hands', load: () => import('../practice/lesson-screen.ts'), content: html`<hs-lesson></hs-lesson>` },
  teach: { tab: 'practice', camera: 'hands', load: () => import('../teach/teach-screen.ts'), content: html`<hs-teach class="with-camera"></hs-teach>` },
  signs: { tab: 'signs', camera: 'signs', load: () => import('../signs/signs-screen.ts'), content: html`<hs-signs></hs-signs>` },
  files: { tab: 'files', camera: 'none', load: () => import('../files/files-screen.ts'), content: html`<hs-files class="page"></hs-files>` },
  more: { tab: 'more', camera: 'none', content: more },
  progress: { tab: 'more', camera: 'none', load: () => import('../progress/progress-screen.ts'), content: html`<hs-progress class="page"></hs-progress>` },
  'self-test': { tab: 'more', camera: 'hands', load: () => import('../self-test/self-test-screen.ts'), content: html`<hs-self-test></hs-self-test>` },
  recorder: { tab: 'more', camera: 'none', load: () => import('../recorder/recorder-screen.ts'), content: html`<hs-recorder class="page"></hs-recorder>` },
  recording: { tab: 'more', camera: 'signs', load: () => import('../recorder/recording.ts'), content: html`<hs-recording class="with-camera"></hs-recording>` },
  labelling: { tab: 'more', camera: 'none', load: () => import('../recorder/labelling.ts'), content: html`<hs-labelling class="page"></hs-labelling>` },
  speed: { tab: 'more', camera: 'none', load: () => import('../speed/speed-screen.ts'), content: html`<hs-speed class="page"></hs-speed>` },
} satisfies Record<string, Screen>;

/** The parameters that lead from a screen to one beneath it. */
const BENEATH: Partial<Record<string, Record<string, keyof typeof SCREENS>>> = {
  library: { shape: 'shape' },
  practice: { lesson: 'lesson', shapes: 'lesson', words: 'lesson' },
  recorder: { step: 'recording', take: 'labelling' },
};

export function currentScreen(): Screen & { title: string } {
  const name = route.get('screen') ?? '';
  const beneath = Object.entries(BENEATH[name] ?? {}).find(
    ([parameter]) => route.get(parameter) !== undefined,
  )?.[1];
  const screen: Screen = SCREENS[beneath ?? (Object.hasOwn(SCREENS, name) ? (name as ScreenName) : 'live')];
  return { ...screen, title: UNDER_MORE.find(([listed]) => listed === name)?.[1] ?? TABS[screen.tab] };
}

export function navigation(): TemplateResult {
  const { tab } = currentScreen();
  return html`<nav aria-label="Screens">
    ${Object.entries(TABS).map(([name, title]) => html`<a href=${href(name as ScreenName)} aria-current=${name === tab ? 'page' : nothing}>${title}</a>`)}
  </nav>`;
}
