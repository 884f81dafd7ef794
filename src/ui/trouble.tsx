import { House, RotateCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { Problem } from '../core/problem.ts';
import { describeError } from '../play/text/errors.ts';
import { t } from '../systems/language.ts';
import { Art } from './parts/art.tsx';
import { useTitle } from './parts/bar.tsx';
import { Button } from './parts/buttons.tsx';

export function Loading(): VNode {
  return (
    <main class="centred loading" aria-busy>
      <Art tile="mole-side" />
      <h1>{t('app.loading')}</h1>
    </main>
  );
}

/** An address that cannot be opened: the cause, and a way on. */
export function Trouble({ error }: { error: unknown }): VNode {
  useTitle(t('app.trouble.title'));
  const worthRetrying = !(error instanceof Problem) || error.code === 'solverStopped';
  return (
    <main class="centred">
      <Art tile="mole-lost" />
      <h1>{t('app.trouble.title')}</h1>
      <p role="alert" data-testid="message">
        {describeError(error)}
      </p>
      <div class="row">
        <Button icon={House} label={t('app.toMenu')} href="#/" primary first />
        {worthRetrying && (
          <Button icon={RotateCw} label={t('app.trouble.retry')} onClick={() => location.reload()} />
        )}
        <Button label={t('app.trouble.maze')} href="#/maze" />
        <Button label={t('app.trouble.mines')} href="#/mines?level=beginner" />
      </div>
    </main>
  );
}
