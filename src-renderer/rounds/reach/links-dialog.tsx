import { textFile } from '@shared/formats/file';
import { escapeMarkup } from '@shared/formats/markup';
import { reachWords as words } from '@shared/messages/rounds/reach';
import type { Round } from '@shared/study/records/rounds';
import { useState, type ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { saveCsv, saveFile } from '../../state/files';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { copyText, recipientsOf, type Recipient } from './recipients';

/** Scanners need a quiet margin four modules wide. */
const qrCodeOf = (link: string): string => renderSVG(link, { border: 4, ecc: 'M' });

function cardsPage(title: string, people: readonly Recipient[]): string {
  const cards = people.map(
    ({ pseudonym, link }) =>
      `<section><h2>${escapeMarkup(pseudonym)}</h2><p>${escapeMarkup(title)}</p>${qrCodeOf(link)}<p>${escapeMarkup(link)}</p></section>`,
  );
  const style =
    'body{font:10pt sans-serif}section{display:inline-block;width:80mm;padding:4mm;border:1px dashed #888;text-align:center;overflow-wrap:anywhere;break-inside:avoid}svg{width:45mm}';
  return `<!doctype html><meta charset="utf-8"><title>${escapeMarkup(title)}</title><style>${style}</style>${cards.join('')}`;
}

/** One QR code shows at a time, since a code on the screen can be scanned by anyone in the room. */
export function LinksDialog({
  round,
  links,
  onClose,
}: {
  round: Round;
  links: ReadonlyMap<string, string>;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const study = useStudy();
  const recipients = recipientsOf(study, round, links);
  const people = recipients.filter(({ link }) => link);
  const [chosen, setChosen] = useState<string | null>(null);
  const shown = people.find(({ id }) => id === chosen) ?? people[0];
  const fileName = `${round.name} - ${t(words.links)}`;
  const saveTable = (): Promise<void> =>
    saveCsv(fileName, [
      [...words.mergeColumns, words.link].map(t),
      ...recipients.map(({ pseudonym, name, email, link }) => [pseudonym, name, email, link]),
    ]);
  return (
    <Dialog
      wide
      title={words.links}
      onClose={onClose}
      extra={
        <>
          <Button label={words.saveMerge} onPress={() => void saveTable()} />
          <Button
            label={words.saveCards}
            onPress={() => void saveFile(fileName, 'html', textFile('', cardsPage(round.name, people)).bytes)}
          />
        </>
      }
    >
      <p className="muted">{t(words.linksLead)}</p>
      <div className="links">
        <DataTable
          label={words.links}
          rows={people}
          rowKey={({ id }) => id}
          selectedKey={shown?.id}
          onSelect={({ id }) => setChosen(id)}
          columns={[
            { header: words.person, cell: ({ pseudonym }) => pseudonym },
            { header: words.link, cell: ({ link }) => <span className="small link-text">{link}</span> },
          ]}
        />
        {shown && (
          <figure className="stack tight">
            <img
              alt={t(words.qrOf(shown.pseudonym))}
              src={`data:image/svg+xml,${encodeURIComponent(qrCodeOf(shown.link))}`}
            />
            <figcaption className="row spread">
              <strong>{shown.pseudonym}</strong>
              <Button compact label={words.copyLink} onPress={() => copyText(shown.link)} />
            </figcaption>
          </figure>
        )}
      </div>
    </Dialog>
  );
}
