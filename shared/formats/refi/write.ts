import { refiMessages } from '../../messages/agreement/refi';
import { refuse } from '../../messages/refusal';
import { rulingsOn } from '../../study/agreement/adjudicate';
import { currentCodes, liveCodes } from '../../study/codes';
import { codeNamer } from '../../study/codebook/code-names';
import { codeTree } from '../../study/codebook/code-tree';
import { sheetsOf } from '../../study/transcripts/sheets';
import { inInterviewOrder } from '../../study/transcripts/transcripts';
import { groupBy } from '../../study/lookup';
import type { Memo, Transcript } from '../../study/records/transcripts';
import type { Study } from '../../study/study';
import { inReadingOrder } from '../../study/tree';
import type { Span } from '../../text/spans';
import { textFile } from '../file';
import { tag, xmlDocument } from '../xml';
import { writeZip } from '../zip';
import { toPositions } from './offsets';
import { EXTRAS_FILE, guidOf, ORIGIN, type Extras } from './project';
import { codeTags } from './write-codes';
import { caseTags, valueTags, variableTags } from './attributes';

/** The standard counts code points; NVivo expects UTF-16 units. */
export type ExportOffsets = 'code-points' | 'utf-16';

/** Selections and codings have no ids of their own, so they are counted. */
const countedGuid = (count: number): string =>
  `facef0c5-0000-4000-8000-${count.toString(16).padStart(12, '0')}`;

const CONSENSUS = countedGuid(0);

const noteRefs = (memos: readonly Memo[] = []): string[] =>
  memos.map(({ id }) => tag('NoteRef', { targetGUID: guidOf(id) }));

export function writeQdc(study: Study): Uint8Array {
  const codes = codeTags(study, () => []);
  if (codes.length === 0) refuse(refiMessages.noCodes);
  const root = tag('CodeBook', { xmlns: 'urn:QDA-XML:codebook:1.0', origin: ORIGIN }, [
    tag('Codes', {}, codes),
  ]);
  return new TextEncoder().encode(xmlDocument(root));
}

export function writeQdpx(study: Study, offsets: ExportOffsets = 'code-points'): Uint8Array {
  const current = currentCodes(study.codes);
  const transcripts = inInterviewOrder(study.transcripts);
  const memos = groupBy(study.memos, ({ target }) =>
    target.kind === 'code'
      ? current.get(target.codeId)?.id
      : target.kind === 'study'
        ? target.kind
        : target.transcriptId,
  );
  const needsReview: string[] = [];
  let count = 0;

  function sourceTag({ id, name, text }: Transcript): string {
    const positionOf = toPositions(text, offsets);
    const selection = ({ start, end }: Span, content: string[], creatingUser?: string): string => {
      const place = { startPosition: positionOf(start), endPosition: positionOf(end) };
      return tag('PlainTextSelection', { guid: countedGuid(++count), ...place, creatingUser }, content);
    };
    const coded = sheetsOf(study, id).flatMap(({ coderId, codings }) =>
      codings.flatMap((coding) => {
        const code = current.get(coding.codeId);
        if (!code || coding.end <= coding.start) return [];
        const [guid, creatingUser] = [countedGuid(++count), coderId ? guidOf(coderId) : CONSENSUS];
        if (coding.needsReview) needsReview.push(guid);
        const codeRef = tag('CodeRef', { targetGUID: guidOf(code.id) });
        return selection(coding, [tag('Coding', { guid, creatingUser }, [codeRef])], creatingUser);
      }),
    );
    const onWhole: Memo[] = [];
    const annotated = (memos.get(id) ?? []).flatMap((memo) => {
      const { target } = memo;
      if (target.kind === 'segment' && target.end > target.start) return selection(target, noteRefs([memo]));
      onWhole.push(memo);
      return [];
    });
    const plainTextPath = `internal://${guidOf(id)}.txt`;
    return tag('TextSource', { guid: guidOf(id), name, plainTextPath }, [
      ...coded,
      ...annotated,
      ...noteRefs(onWhole),
      ...valueTags(study, id),
    ]);
  }

  const authors = new Set([
    ...study.sheets.map(({ coderId }) => coderId),
    ...study.memos.map(({ authorId }) => authorId),
  ]);
  const people = study.people.filter(
    ({ id, roles, withdrawnAt }) => !withdrawnAt && (roles.includes('coder') || authors.has(id)),
  );
  const users = people.map(({ id, pseudonym }) => tag('User', { guid: guidOf(id), name: pseudonym }));
  if (study.sheets.some(({ coderId }) => !coderId))
    users.push(tag('User', { guid: CONSENSUS, name: 'Consensus' }));
  const keptMemos = [...memos].flatMap(([target, own]) => (target ? own : []));
  // QualCoder reads a note's text from a file only.
  const notes = keptMemos.map(({ id, text, authorId, createdAt }) => {
    const name = [...text.trim().replace(/\s+/g, ' ')].slice(0, 40).join('');
    const creationDateTime = new Date(createdAt).toJSON() ?? undefined;
    return tag('Note', {
      guid: guidOf(id),
      name,
      creatingUser: authorId ? guidOf(authorId) : undefined,
      creationDateTime,
      plainTextPath: `internal://${guidOf(id)}.txt`,
    });
  });
  // The schema allows a list to be absent, but not empty.
  const list = (name: string, entries: string[]): string[] =>
    entries.length > 0 ? [tag(name, {}, entries)] : [];
  const codes = codeTags(study, ({ id }) => noteRefs(memos.get(id)));
  const origin = offsets === 'utf-16' ? `${ORIGIN} (UTF-16 positions)` : ORIGIN;
  const project = tag('Project', { xmlns: 'urn:QDA-XML:project:1.0', name: study.about.name, origin }, [
    ...list('Users', users),
    ...list('CodeBook', list('Codes', codes)),
    ...list('Variables', variableTags(study)),
    ...list('Cases', caseTags(study)),
    ...list('Sources', transcripts.map(sourceTag)),
    ...list('Notes', notes),
    ...noteRefs(memos.get('study')),
  ]);

  const signedName = codeNamer(study);
  const extras: Extras = {
    synthetic: study.about.synthetic,
    consensusUser: CONSENSUS,
    needsReview,
    codes: liveCodes(study.codes).map((code) => ({
      key: guidOf(code.id),
      authorKey: code.authorId && guidOf(code.authorId),
      discardReason: code.discardReason,
      name: code.name === signedName(code) ? undefined : code.name,
      nodeKey: code.nodeId ? guidOf(code.nodeId) : undefined,
    })),
    nodes:
      codeTree(study.codes).height > 1
        ? inReadingOrder(study.nodes).map(({ id, parentId, name, definition }) => ({
            key: guidOf(id),
            parentKey: parentId && guidOf(parentId),
            name,
            definition,
          }))
        : undefined,
    sources: transcripts.map(({ id, text, turns, interviewers }) => ({
      key: guidOf(id),
      length: text.length,
      turns,
      interviewers,
      sheets: sheetsOf(study, id).map(({ coderId, finished, openCoded }) => ({
        coderKey: coderId && guidOf(coderId),
        finished,
        openCoded,
      })),
      stars: study.stars
        .filter(({ transcriptId }) => transcriptId === id)
        .map(({ start, end, codeIds }) => ({
          start,
          end,
          codeKeys: codeIds.map((each) => guidOf(current.get(each)?.id ?? each)),
        })),
      rulings: rulingsOn(study, id).map(({ codeId, start, end, applies, reason, decidedAt }) => ({
        codeKey: guidOf(codeId),
        start,
        end,
        applies,
        reason,
        decidedAt,
      })),
    })),
  };
  return writeZip([
    textFile('project.qde', xmlDocument(project)),
    ...[...transcripts, ...keptMemos].map(({ id, text }) => textFile(`sources/${guidOf(id)}.txt`, text)),
    textFile(`sources/${EXTRAS_FILE}`, JSON.stringify(extras)),
  ]);
}
