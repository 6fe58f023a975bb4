import type { Stage } from '../../workbench/stage';
import { agreementStatusOf } from './status';

export const agreementStage: Stage = {
  status: agreementStatusOf,
  load: async () => (await import('./agreement-screen')).AgreementScreen,
};
