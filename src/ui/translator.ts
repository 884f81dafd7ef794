// A browser's translator swaps text nodes for <font> elements of its own, and Preact would go on updating nodes that
// have left the page. So once one is at work, each text is rendered in an element that is replaced when it changes.
import { Signal, signal } from '@preact/signals';
import { type ComponentChildren, Fragment, type VNode, h, options } from 'preact';

const WRAPPER = 'game-text';
/** Elements in which only bare text counts. */
const BARE = [WRAPPER, 'textarea', 'option', 'text', 'title'];

/** What was rendered before this came true must be mounted afresh. */
export const translated = signal(false);

export function watchForTranslator(root: HTMLElement): void {
  const observer = new MutationObserver(() => {
    if (root.getElementsByTagName('font').length === 0) return;
    observer.disconnect();
    const next = options.vnode;
    options.vnode = (vnode) => {
      const { type, props } = vnode;
      if (type === Fragment || (typeof type === 'string' && !BARE.includes(type)))
        props.children = wrap(props.children);
      next?.(vnode);
    };
    translated.value = true;
  });
  observer.observe(root, { childList: true, subtree: true });
}

function wrap(child: ComponentChildren, index = 0): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrap);
  if (child instanceof Signal) return h(SignalText, { text: child });
  const isText = typeof child === 'number' || (typeof child === 'string' && child !== '');
  return isText ? h(WRAPPER, { key: `${index} ${child}` }, child) : child;
}

function SignalText({ text }: { text: Signal<string> }): VNode {
  return h(Fragment, null, text.value);
}
