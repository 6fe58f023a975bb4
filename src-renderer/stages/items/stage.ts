import { validationOf, type ValidationStatus } from '@shared/analysis/items/validation';
import { itemsStatus as words } from '@shared/messages/items/items-screen';
import { bankSummary } from '@shared/study/items/summary';
import type { Stage } from '../../workbench/stage';

export const itemsStage: Stage = {
  status(study) {
    const { items, needingFacet } = bankSummary(study);
    if (items === 0) return { state: 'empty', next: words.write };
    const statuses = [...validationOf(study).values()];
    const count = (wanted: ValidationStatus): number =>
      statuses.filter(({ status }) => status === wanted).length;
    const headline = words.headline(items, count('validated'));
    if (needingFacet > 0) return { state: 'attention', headline, next: words.place(needingFacet) };
    if (count('revise') > 0) return { state: 'attention', headline, next: words.revise(count('revise')) };
    if (count('unrated') > 0) return { state: 'started', headline, next: words.validate(count('unrated')) };
    return { state: 'done', headline };
  },
  load: async () => (await import('./items-screen')).ItemsScreen,
};
