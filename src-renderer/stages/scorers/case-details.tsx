import { isStored } from '@shared/analysis/scorers/study-scores';
import { auditWords as words, facetTitle } from '@shared/messages/scorers/audit-tables';
import { scorersScreen as text } from '@shared/messages/scorers/scorers';
import { scoreText } from '@shared/measures/scorers';
import { originalScore } from '@shared/study/scorers/commands';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { useT } from '../../ui/language';
import { Facts, Section } from '../../ui/section';
import { DetailsHeading } from '../../workbench/details-heading';
import type { AuditView } from './audit-view';
import { CorrectScoreDialog } from './correct-score-dialog';

const MOST_ALIKE = 50;

interface Props {
  view: AuditView;
  /** Among the audit's cases. */
  index: number;
  alike: readonly string[];
  onSelect(id: string | null): void;
}

export function CaseDetails({ view: { audit, stored, facet }, index, alike, onSelect }: Props): ReactNode {
  const t = useT();
  const [isCorrecting, setCorrecting] = useState(false);
  const { id = '', text: wording, group, outcome = null } = facet.audit.cases[index] ?? {};
  // The pane narrows the page, which may move the row or spot that was chosen out of sight.
  useEffect(() => {
    const timer = setTimeout(() => document.activeElement?.scrollIntoView({ block: 'nearest' }), 100);
    return () => clearTimeout(timer);
  }, []);
  const others = alike.filter((other) => other !== id).slice(0, MOST_ALIKE);
  function scoreOf(rater: string): string {
    const score = scoreText(facet.of(rater)[index] ?? null);
    const original = originalScore(stored, audit.raters.indexOf(rater), index);
    return original ? `${score} (${t(text.importedAs(scoreText(original.score)))})` : score;
  }
  return (
    <>
      <DetailsHeading name={id} onClose={() => onSelect(null)} />
      <Section
        minor
        title={facetTitle(facet.name)}
        actions={
          isStored(audit) && <Button compact label={text.correctScores} onPress={() => setCorrecting(true)} />
        }
      >
        <Facts
          facts={[
            ...[...facet.experts, ...facet.scorers].map((rater) => [rater, scoreOf(rater)] as const),
            ...(group ? [[words.group, group] as const] : []),
            ...(outcome === null ? [] : [[words.outcome, scoreText(outcome)] as const]),
          ]}
        />
      </Section>
      {others.length > 0 && (
        <Section minor title={text.sameSpot}>
          <div className="row">
            {others.map((other) => (
              <Button key={other} variant="link" label={other} onPress={() => onSelect(other)} />
            ))}
          </div>
        </Section>
      )}
      {wording && <blockquote className="quote case-text">{wording}</blockquote>}
      {isCorrecting && (
        <CorrectScoreDialog audit={audit} facet={stored} index={index} onClose={() => setCorrecting(false)} />
      )}
    </>
  );
}
