import { ITEMS as M } from '@shared/measures/items';
import { printed } from '@shared/measures/measure';
import { validationOf } from '@shared/analysis/items/validation';
import { common } from '@shared/messages/common';
import { bankWords as words, itemActions, originName } from '@shared/messages/items/items-screen';
import { levelName } from '@shared/messages/terms';
import { removeItem } from '@shared/study/items/bank';
import { facetOf, itemTree } from '@shared/study/items/facets';
import { CRITERIA } from '@shared/study/items/item-rounds';
import { pseudonymOf } from '@shared/study/people';
import type { Item } from '@shared/study/records/items';
import { pathName } from '@shared/study/tree';
import type { ReactNode } from 'react';
import { act } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useT, type Text } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { Notice } from '../../ui/notice';
import { Facts, Section } from '../../ui/section';
import { DetailsHeading } from '../../workbench/details-heading';
import { ItemWordingView } from '../../workbench/item-wording';
import type { ItemEditing } from './item-dialog';
import { StatusBadge } from './status-badge';

export function ItemDetails({ item, onEdit }: { item: Item; onEdit(editing: ItemEditing): void }): ReactNode {
  const t = useT();
  const study = useStudy();
  const nodes = itemTree(study);
  const facet = facetOf(nodes, item);
  const { history = [] } = validationOf(study).get(item.id) ?? {};
  const { current } = item;
  const facts: [Text, string][] = [
    [levelName.facet, pathName(nodes, facet?.id ?? null)],
    [words.origin, t(originName[item.origin])],
    [words.source, item.source],
    [words.author, item.authorId ? pseudonymOf(study, item.authorId) : ''],
    [words.version, String(current.number)],
    [common.reason, current.reason],
  ];

  return (
    <>
      <DetailsHeading name={item.name}>
        <Button compact label={common.edit} onPress={() => onEdit({ item })} />
        <ActionMenu
          iconOnly
          label={common.actionsFor(item.name)}
          entries={[
            {
              label: words.another,
              onAction: () => onEdit({ start: { scenario: current.scenario, authorId: item.authorId } }),
            },
            {
              label: common.delete,
              danger: true,
              onAction: () => act(itemActions.remove, (edit) => removeItem(edit, item.id)),
            },
          ]}
        />
      </DetailsHeading>
      {!facet && (
        <Notice tone="warn" text={current.facet ? words.formerFacet(current.facet) : words.needsFacet} />
      )}
      <ItemWordingView version={current} />
      <Facts facts={facts.filter(([, value]) => value !== '')} />
      {history.toReversed().map(({ round, item: rated, n, means, status, comments }) => (
        <Section key={round.id} minor title={round.name} actions={<StatusBadge status={status} />}>
          <Facts
            facts={[
              [words.version, rated.version],
              [M.n.name, n],
              ...CRITERIA.map(
                (criterion) => [M[criterion].name, printed(M[criterion], means[criterion])] as const,
              ),
            ]}
          />
          {comments.map(({ personId, text }) => (
            <p key={personId} className="quote small">
              {text} <span className="muted">— {pseudonymOf(study, personId)}</span>
            </p>
          ))}
        </Section>
      ))}
      {item.earlier.length > 0 && (
        <Section minor title={words.earlierVersions}>
          {item.earlier.toReversed().map((version) => {
            const { scenario, question, options, key, reversed } = version;
            return (
              <details key={version.number}>
                <summary>{t(words.versionNumber(version.number))}</summary>
                <div className="stack tight">
                  <ItemWordingView version={version} />
                  <p className="muted small">{[version.facet, version.reason].filter(Boolean).join(' · ')}</p>
                  <Button
                    compact
                    label={words.restore}
                    onPress={() => onEdit({ item, start: { scenario, question, options, key, reversed } })}
                  />
                </div>
              </details>
            );
          })}
        </Section>
      )}
    </>
  );
}
