import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const codebookStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
