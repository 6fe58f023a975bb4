import { refiMessages } from '../../messages/agreement/refi';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import { extensionOf, stemOf, type NamedFile } from '../file';
import { readJson } from '../json';
import { below, readXml, type XmlElement } from '../xml';
import { isZip, readZip } from '../zip';
import type { OffsetReading } from './offsets';
import { EXTRAS_FILE, extrasSchema, ORIGIN, type RefiProject } from './project';
import { notesOnSets, readCodes } from './read-codes';
import { readProject, type ProjectFiles } from './read-project';
import { isOwnEntry, projectEntries } from './recognise';
import { baseName } from './read-sources';

export interface RefiOptions {
  /** How positions are counted, where the reader's choice is wrong. */
  offsets?: OffsetReading;
}

function textPaths(element: XmlElement, found: Set<string> = new Set()): Set<string> {
  if (element.attributes.plainTextPath) found.add(baseName(element.attributes.plainTextPath));
  for (const child of element.children) textPaths(child, found);
  return found;
}

/** Only the project file and the texts it names are unpacked: recordings can be far larger than the limit. */
function unpackProject(file: NamedFile): ProjectFiles {
  const projects = projectEntries(file);
  const [entry] = projects.length === 1 ? readZip(file, (name) => name === projects[0]) : [];
  if (!entry) return refuse(refiMessages.projectFiles(projects), { file: file.name });
  const root = readXml({ name: `${file.name} (${entry.name})`, bytes: entry.bytes });
  const wanted = textPaths(root).add(EXTRAS_FILE);
  const entries = readZip(file, (name) => isOwnEntry(name) && wanted.has(baseName(name)));
  const texts = new Map(entries.map((text) => [baseName(text.name), text]));
  const extras = root.attributes.origin?.startsWith(ORIGIN) ? texts.get(EXTRAS_FILE) : undefined;
  return { root, texts, extras: extras ? readJson({ ...extras, name: file.name }, extrasSchema) : null };
}

function readCodebook(root: XmlElement): RefiProject {
  const { origin = '' } = root.attributes;
  const notes: Message[] = [];
  const codes = readCodes(below(root, 'Codes', 'Code'), origin.startsWith(ORIGIN), null, notes);
  notes.push(...notesOnSets(root));
  return {
    name: '',
    origin,
    synthetic: false,
    offsets: null,
    coders: [],
    codes,
    transcripts: [],
    memos: [],
    attributes: [],
    notes,
  };
}

/** A REFI-QDA project (.qdpx) or codebook (.qdc), whether or not it meets the schema. */
export function readRefi(file: NamedFile, { offsets }: RefiOptions = {}): RefiProject {
  const place = { file: file.name };
  if (!isZip(file) && extensionOf(file.name) === 'qdpx') refuse(refiMessages.notAnArchive, place);
  const files = isZip(file) ? unpackProject(file) : { root: readXml(file), texts: new Map(), extras: null };
  const { root } = files;
  if (root.name !== 'Project' && root.name !== 'CodeBook') refuse(refiMessages.wrongRoot(root.name), place);
  const project = root.name === 'Project' ? readProject(files, offsets) : readCodebook(root);
  if (project.codes.length + project.transcripts.length === 0)
    refuse(refiMessages.nothingInside(project.notes), place);
  return { ...project, name: project.name || stemOf(file.name) };
}
