import type { Host } from '@shared/host/host';
import { connectHost } from '../platform/host';

export const host: Host = connectHost();
