import type { Bridge } from '@shared/host/bridge';
import type { Host } from '@shared/host/host';
import { browserHost } from './browser-host';
import { electronHost } from './electron-host';

/** The host that this page runs in. Call it once, before anything reads the address. */
export function connectHost(): Host {
  const bridge = (window as { facetwork?: Bridge }).facetwork;
  return bridge ? electronHost(bridge) : browserHost();
}
