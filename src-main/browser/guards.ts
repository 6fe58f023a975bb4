import { LOOPBACK } from '@shared/host/loopback';
import { timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

/** One spelling only: the browser would keep a separate, empty database for "localhost". */
export const LOOPBACK_ADDRESS = '127.0.0.1';

export const originAt = (port: number): string => new URL(`http://${LOOPBACK_ADDRESS}:${port}`).origin;

/** Host stops a site whose name was pointed at loopback; Origin stops any other site's page. */
export function isOwnRequest(headers: IncomingHttpHeaders, origin: string): boolean {
  return `http://${headers.host}` === origin && (headers.origin ?? origin) === origin;
}

/** The token stops other users and programs on this computer. */
export function carriesToken(headers: IncomingHttpHeaders, token: string): boolean {
  const given = Buffer.from(String(headers[LOOPBACK.tokenHeader] ?? ''));
  return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
}
