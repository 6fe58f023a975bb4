import '../ui/tokens.css';
import '../ui/base.css';
import { PAYLOAD_ELEMENT } from '@shared/exchange/forms/form-html';
import type { FormPayload } from '@shared/exchange/forms/payload';
import { formMessages } from '@shared/messages/rounds/form';
import { createRoot } from 'react-dom/client';
import { FormShell } from './form-shell';
import { SendResponse } from './send-response';

const form = JSON.parse(
  document.getElementById(PAYLOAD_ELEMENT)?.textContent ?? 'null',
) as FormPayload | null;
if (form) document.title = `${form.address.roundName} · ${form.address.studyName}`;

createRoot(document.getElementById('root') as HTMLElement).render(
  form ? (
    <FormShell form={form} finish={(ending) => <SendResponse {...ending} />} offline />
  ) : (
    <main className="form-body stack">
      <p>{formMessages.blankPage.en}</p>
      <p lang="zh-CN">{formMessages.blankPage.zh}</p>
    </main>
  ),
);
