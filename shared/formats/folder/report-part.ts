import { z } from 'zod';
import { changeReportPlan, NO_PLAN, reportPlanOf } from '../../study/publish/report-plan';
import type { FrozenNode } from '../../study/records/framework';
import { reportPlanSchema, type ReportPlan } from '../../study/records/report-plan';
import { pathName } from '../../study/tree';
import { settingsIn, type FolderPart } from './folder';

const settingsSchema = z.object({ report: reportPlanSchema.partial().strict().optional() });

/** A folder has no ids, so it knows a set's matrix by the path of its parent. */
function withMatrices(plan: ReportPlan, nodes: readonly FrozenNode[], by: 'path' | 'id'): ReportPlan {
  const names = new Map(
    nodes.map(({ id }) => {
      const [own, path] = [`matrix-${id}`, `matrix-${pathName(nodes, id)}`];
      return by === 'path' ? [own, path] : [path, own];
    }),
  );
  // The later parts of a wide matrix add a number.
  const renamed = (id: string): string =>
    names.get(id) ?? id.replace(/^.+(?=-\d$)/, (first) => names.get(first) ?? first);
  return {
    ...plan,
    order: plan.order.map(renamed),
    choices: plan.choices.map((choice) => ({ ...choice, of: renamed(choice.of) })),
  };
}

/** In `study.json`, the team's statements and the shape of the report. */
export const reportPart: FolderPart = {
  settings: settingsSchema,
  async read(edit, folder) {
    const { report } = settingsIn(folder, settingsSchema);
    if (report) changeReportPlan(edit, withMatrices({ ...NO_PLAN, ...report }, edit.study.nodes, 'id'));
  },
  write: (study) => ({
    files: [],
    settings:
      study.reportPlans.length > 0 ? { report: withMatrices(reportPlanOf(study), study.nodes, 'path') } : {},
  }),
};
