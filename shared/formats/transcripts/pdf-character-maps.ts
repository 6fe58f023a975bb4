// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- ambient modules cannot be imported
/// <reference path="./pdf-modules.d.ts" />

/** A PDF that does not embed its Chinese fonts has no text without these maps, so they are bundled. */
const CHARACTER_MAPS = new Map([
  ['Adobe-GB1-UCS2.bcmap', () => import('pdfjs-dist/cmaps/Adobe-GB1-UCS2.bcmap?url&inline')],
  ['Adobe-CNS1-UCS2.bcmap', () => import('pdfjs-dist/cmaps/Adobe-CNS1-UCS2.bcmap?url&inline')],
  ['UniGB-UCS2-H.bcmap', () => import('pdfjs-dist/cmaps/UniGB-UCS2-H.bcmap?url&inline')],
  ['UniGB-UTF16-H.bcmap', () => import('pdfjs-dist/cmaps/UniGB-UTF16-H.bcmap?url&inline')],
  ['GBK-EUC-H.bcmap', () => import('pdfjs-dist/cmaps/GBK-EUC-H.bcmap?url&inline')],
  ['GB-EUC-H.bcmap', () => import('pdfjs-dist/cmaps/GB-EUC-H.bcmap?url&inline')],
  ['UniCNS-UCS2-H.bcmap', () => import('pdfjs-dist/cmaps/UniCNS-UCS2-H.bcmap?url&inline')],
  ['UniCNS-UTF16-H.bcmap', () => import('pdfjs-dist/cmaps/UniCNS-UTF16-H.bcmap?url&inline')],
  ['ETen-B5-H.bcmap', () => import('pdfjs-dist/cmaps/ETen-B5-H.bcmap?url&inline')],
]);

export async function characterMap(fileName: string): Promise<Uint8Array | undefined> {
  const dataUrl = (await CHARACTER_MAPS.get(fileName)?.())?.default;
  if (!dataUrl) return undefined;
  return Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
}
