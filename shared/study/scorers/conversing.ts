import { modelPrompts } from '../../messages/scorers/scoring';
import { extraBodyText } from '../diagnosis/models';
import type { Scenario } from '../records/scorer-study';
import type { Speech } from '../records/scoring-model';
import { blankCase, type NewCase } from './cases';
import { filled } from './judging';
import { languageOf } from './probe';

/** Dialogues are meant to vary, as people's do. */
export const PLAY_TEMPERATURE = 1;
const END = '[END]';
const LABEL = /^[^\p{L}\d]*(?:agent|customer|partner|客服|客户)[*\]】 ]*[:：]\**\s*/iu;

export interface Players {
  model: string;
  partnerModel: string;
  turns: number;
  extraBody?: Record<string, unknown>;
}

interface TurnRequest {
  model: string;
  messages: { role: 'system' | 'user' | 'assistant'; content: string }[];
  temperature: number;
  extraBody?: Record<string, unknown>;
}

type Ask = (
  request: TurnRequest,
) => Promise<{ text: string; reportedModel: string | null; temperature: number | null } | { error: string }>;

export const playedName = ({ name }: Pick<Scenario, 'name'>, { model, partnerModel }: Players): string =>
  `${name} · ${[...new Set([model, partnerModel])].join(' + ')}`;

/** What the side that speaks next is sent. It sees its own brief alone, and the other's turns as a user's. */
export function turnRequest(scenario: Scenario, players: Players, said: readonly string[]): TurnRequest {
  const language = languageOf([scenario.agentBrief, scenario.partnerBrief]);
  const isAgent = said.length % 2 === 1;
  const system = isAgent
    ? filled(modelPrompts.agent[language], { brief: scenario.agentBrief, solution: scenario.solution || '—' })
    : filled(modelPrompts.partner[language], { brief: scenario.partnerBrief });
  // Many endpoints insist that a user speaks first.
  const history = isAgent ? said : [modelPrompts.begin[language], ...said];
  return {
    model: isAgent ? players.model : players.partnerModel,
    messages: [
      { role: 'system', content: system },
      ...history.map((content, index) => ({
        role: index % 2 ? ('assistant' as const) : ('user' as const),
        content,
      })),
    ],
    temperature: PLAY_TEMPERATURE,
    extraBody: players.extraBody,
  };
}

/** The partner opens and may end it. Null where a turn failed, was cut short or was empty: half a dialogue is no case. */
export async function playDialogue(
  scenario: Scenario,
  players: Players,
  ask: Ask,
  date: string,
): Promise<NewCase | null> {
  const said: string[] = [];
  const versions = new Set<string>();
  let temperature: number | null = PLAY_TEMPERATURE;
  while (said.length < players.turns) {
    const reply = await ask(turnRequest(scenario, players, said));
    if ('error' in reply) return null;
    if (reply.reportedModel) versions.add(reply.reportedModel);
    if (said.length % 2 === 1) temperature = reply.temperature;
    const isOver = reply.text.includes(END) && said.length > 1;
    const text = reply.text
      .replace(/^[^]*<\/think>/, '')
      .replaceAll(END, '')
      .replace(LABEL, '')
      .replace(/\s+/g, ' ')
      .trim();
    if (text) said.push(text);
    if (isOver) break;
    if (!text) return null;
  }
  const language = languageOf([scenario.agentBrief, scenario.partnerBrief]);
  const [agent, partner] = [modelPrompts.agentName[language], modelPrompts.partnerName[language]];
  const turns = said.map((text, index): Speech => ({ speaker: index % 2 ? agent : partner, text }));
  const { model, partnerModel, extraBody } = players;
  return {
    ...blankCase(playedName(scenario, players), turns),
    speaker: agent,
    group: scenario.group,
    playedBy: model,
    play: {
      ...{ model, partnerModel, versions: [...versions], temperature, date },
      extraBody: extraBodyText(extraBody),
      prompt: modelPrompts.agent[language],
      partnerPrompt: modelPrompts.partner[language],
    },
  };
}
