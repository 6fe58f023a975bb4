import type { FolderPart } from './folder';

// PLACEHOLDER
export const auditsPart: FolderPart = { read: async () => {}, write: () => ({ files: [] }) };
