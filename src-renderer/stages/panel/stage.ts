import { panelMessages } from '@shared/messages/panel/panel';
import { participationOf } from '@shared/study/panel/participation';
import type { Stage } from '../../workbench/stage';

export const panelStage: Stage = {
  status(study) {
    const { rows, people, participations } = participationOf(study);
    if (rows.length === 0) return { state: 'empty' };
    const headline =
      people > 0 ? panelMessages.headline(people, participations) : panelMessages.onRoster(rows.length);
    return { state: 'done', headline };
  },
  load: async () => (await import('./panel-screen')).PanelScreen,
};
