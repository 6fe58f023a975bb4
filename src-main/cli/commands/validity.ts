import type { Command } from 'commander';

// PLACEHOLDER
export function register(_program: Command): void {}
