import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const frameworkStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
