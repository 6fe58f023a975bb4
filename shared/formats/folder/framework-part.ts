import type { FolderPart } from './folder';

// PLACEHOLDER
export const frameworkPart: FolderPart = { read: async () => {}, write: () => ({ files: [] }) };
