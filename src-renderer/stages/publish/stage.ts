import { publishWords } from '@shared/messages/publish/publish-stage';
import type { Stage } from '../../workbench/stage';

export const publishStage: Stage = {
  status({ nodes, releases, responses }) {
    const last = releases.at(-1);
    if (last?.supersededAt)
      return { state: 'attention', headline: publishWords.released(last.name), next: publishWords.makeAgain };
    if (last) return { state: 'done', headline: publishWords.released(last.name) };
    return nodes.length > 0 && responses.length > 0
      ? { state: 'started', next: publishWords.makeFirst }
      : { state: 'empty' };
  },
  load: async () => (await import('./publish-screen')).PublishScreen,
};
