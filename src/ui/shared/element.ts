import { LitElement, type ReactiveControllerHost } from 'lit';

/** Renders into the page itself, so that one style sheet, labels and ids reach every element. */
export class PageElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** Calls `listener` on each `type` event of `target` for as long as `host` is on the page. */
export function listen(
  host: ReactiveControllerHost,
  target: EventTarget,
  type: string,
  listener: (event: Event) => void = () => host.requestUpdate(),
): void {
  host.addController({
    hostConnected: () => target.addEventListener(type, listener),
    hostDisconnected: () => target.removeEventListener(type, listener),
  });
}
