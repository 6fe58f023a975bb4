import type { CodeView } from '@shared/analysis/codebook/passages';
import { codeTreeWords } from '@shared/messages/codebook/code-tree';
import { codeNamer, type CodeNamer } from '@shared/study/codebook/code-names';
import { codeTree, type CodeTree } from '@shared/study/codebook/code-tree';
import type { Code } from '@shared/study/records/transcripts';
import { useMemo, type ReactNode } from 'react';
import { create } from 'zustand';
import { useStudy } from '../../state/session';
import { Checkbox } from '../../ui/choice';
import { useCodingRole } from '../../workbench/coding-role';

/** One choice for every tab, so that a number and the quotes it opens agree. */
const useWithBeneath = create<boolean>(() => true);

export function useCodeView(): {
  view: CodeView;
  tree: CodeTree;
  nameOf: CodeNamer;
  mayChange(code: Code): boolean;
} {
  const { layer, frozen, inPack } = useCodingRole();
  const withBeneath = useWithBeneath();
  const view = useMemo(() => ({ layer, withBeneath }), [layer, withBeneath]);
  const [codes, people] = [useStudy((study) => study.codes), useStudy((study) => study.people)];
  // A pack's return carries the coder's own codes, and no change to the shared ones.
  const mayChange = ({ authorId }: Code): boolean => !frozen && (!inPack || authorId !== null);
  return { view, tree: codeTree(codes, layer), nameOf: codeNamer({ codes, people }, layer), mayChange };
}

/** Absent until some code has a parent. */
export function BeneathSwitch({ isOn, onChange }: { isOn?: boolean; onChange?(): void }): ReactNode {
  const { view, tree } = useCodeView();
  function change(withBeneath: boolean): void {
    useWithBeneath.setState(withBeneath, true);
    onChange?.();
  }
  return (
    tree.height > 1 && (
      <Checkbox label={codeTreeWords.withBeneath} isSelected={isOn ?? view.withBeneath} onChange={change} />
    )
  );
}
