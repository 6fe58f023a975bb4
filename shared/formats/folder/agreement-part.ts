import type { FolderPart } from './folder';

// PLACEHOLDER
export const agreementPart: FolderPart = { read: async () => {}, write: () => ({ files: [] }) };
