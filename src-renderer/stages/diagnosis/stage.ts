import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const diagnosisStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
