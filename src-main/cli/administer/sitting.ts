import { UNREADABLE } from '@shared/formats/diagnosis/answer-table';
import { loneRequest } from '@shared/host/models';
import { extraBodyText } from '@shared/study/diagnosis/models';
import { promptFor, rankingIn, type ItemRequest } from '@shared/study/diagnosis/prompt';
import { rankingText } from '@shared/study/items/ranking';
import { digestOf } from '@shared/study/rounds';
import type { ModelRun } from '../../models/model-run';
import type { AnswerLog } from './answer-log';

/** Who is tested, and how. */
export interface Sitting {
  respondent: string;
  group: string;
  model: string;
  template: string;
  seed: number;
  extraBody?: Record<string, unknown>;
}

/** Tells runs apart whose answers must not be pooled as one respondent's. */
export function conditionsOf({ model, template, seed, extraBody }: Sitting): string {
  return digestOf([model, template, seed, ...(extraBody ? [extraBody] : [])]).slice(0, 12);
}

/** Puts one item to the model, alone and without history, and logs what came of it. */
export async function put(
  sitting: Sitting,
  { item, trial }: ItemRequest,
  run: ModelRun,
  log: AnswerLog,
): Promise<'ranked' | 'unreadable' | 'missing'> {
  const { respondent, group, model, template, seed, extraBody } = sitting;
  const { text: prompt, shown } = promptFor(item, template, seed, trial);
  const result = await run.ask(loneRequest(prompt, { model, temperature: 0, extraBody }));
  const asked = { respondent, group, trial, item: item.name, version: item.current.number };
  const entry = { ...asked, model, seed, extraBody, conditions: conditionsOf(sitting), shown, prompt };
  if ('error' in result) {
    const { error, text: partial, finishReason } = result;
    await log.add({ ...entry, error, finishReason, partial }, null);
    return 'missing';
  }
  const { text: reply, ...about } = result;
  const order = rankingIn(reply, shown);
  const ranking = order ? rankingText(order) : UNREADABLE;
  await log.addRun({
    respondent,
    model,
    version: about.reportedModel ?? '',
    temperature: String(about.temperature ?? 'default'),
    date: new Date().toISOString().slice(0, 10),
    prompt: template,
    extraBody: extraBodyText(extraBody),
  });
  await log.add({ ...entry, ...about, reply, ranking }, { ...asked, ranking });
  return order ? 'ranked' : 'unreadable';
}
