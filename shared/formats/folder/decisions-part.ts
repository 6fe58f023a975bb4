import type { FolderPart } from './folder';

// PLACEHOLDER
export const decisionsPart: FolderPart = { read: async () => {}, write: () => ({ files: [] }) };
