import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const ratingsStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
