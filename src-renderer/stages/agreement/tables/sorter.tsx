import {
  agreementUndo,
  resultWords,
  sortingWords as words,
} from '@shared/messages/agreement/agreement-stage';
import { common } from '@shared/messages/common';
import { NO_VALUE } from '@shared/messages/numbers';
import { levelName } from '@shared/messages/terms';
import { choicesOf, countSorted, sortCode } from '@shared/study/agreement/sorting';
import type { SortingTest } from '@shared/study/records/agreement';
import type { PersonId } from '@shared/study/records/ids';
import { nameKey } from '@shared/text/names';
import { useState, type ReactNode } from 'react';
import { act } from '../../../state/commands';
import { Button } from '../../../ui/button';
import { DataTable } from '../../../ui/data-table';
import { useT } from '../../../ui/language';
import { Badge } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { TextField } from '../../../ui/text-field';

/** One coder's side of a sorting test, a code at a time. It shows nobody else's choices. */
export function Sorter({ test, coderId }: { test: SortingTest; coderId: PersonId }): ReactNode {
  const t = useT();
  const choices = choicesOf(test, coderId);
  const [place, setPlace] = useState(Math.max(0, choices.indexOf(null)));
  const [typed, setTyped] = useState('');
  const facets = [...test.facets, { name: t(words.noneOfThese), definition: '' }].map((facet, choice) => ({
    ...facet,
    choice,
  }));
  const rank = (name: string): number =>
    nameKey(name) === nameKey(typed) ? -1 : nameKey(name).indexOf(nameKey(typed));
  const matching = facets
    .filter(({ name }) => nameKey(name).includes(nameKey(typed)))
    .sort((a, b) => rank(a.name) - rank(b.name));
  const done = countSorted(choices);
  const code = test.codes[place];

  function choose(choice: number): void {
    act(agreementUndo.sort, (edit) => sortCode(edit, test.id, coderId, place, choice));
    const unsorted = [...choices.keys()].filter((other) => other !== place && choices[other] === null);
    setPlace(unsorted.find((other) => other > place) ?? unsorted[0] ?? place);
    setTyped('');
  }

  return (
    <div className="stack">
      <div className="card stack tight">
        <div className="row">
          <span className="muted">{t(words.position(place + 1, choices.length))}</span>
          <Badge
            tone={done === choices.length ? 'good' : 'neutral'}
            label={words.progress(done, choices.length)}
          />
          <span className="grow" />
          <Button
            label={words.previous}
            compact
            isDisabled={place === 0}
            onPress={() => setPlace(place - 1)}
          />
          <Button
            label={words.next}
            compact
            isDisabled={place >= choices.length - 1}
            onPress={() => setPlace(place + 1)}
          />
        </div>
        <div aria-live="polite">
          <h2>{code?.name}</h2>
          <p className="prose">{code?.definition}</p>
        </div>
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (typed.trim() && matching[0]) choose(matching[0].choice);
        }}
      >
        <TextField
          label={words.findFacet}
          autoFocus
          value={typed}
          onChange={setTyped}
          error={matching.length === 0 ? common.noMatches : null}
        />
      </form>
      <div className="facet-choices" role="group" aria-label={t(levelName.facet)}>
        {matching.map(({ name, definition, choice }) => (
          <button
            key={choice}
            type="button"
            className="facet-choice"
            aria-pressed={choices[place] === choice}
            onClick={() => choose(choice)}
          >
            <strong>{name}</strong>
            <span className="muted small">{definition}</span>
          </button>
        ))}
      </div>
      <Section title={words.yourChoices}>
        <DataTable
          label={words.yourChoices}
          rows={[...test.codes.keys()]}
          rowKey={(row) => row}
          selectedKey={place}
          onSelect={(row) => setPlace(row)}
          pageSize={50}
          columns={[
            { header: resultWords.code, cell: (row) => test.codes[row]?.name },
            { header: levelName.facet, cell: (row) => facets[choices[row] ?? -1]?.name ?? NO_VALUE },
          ]}
        />
      </Section>
    </div>
  );
}
