import { z } from 'zod';
import { pilotFileWords } from '../../messages/pilot/pilot';
import { pilotRefusals } from '../../messages/pilot/pilot-notes';
import { refuse } from '../../messages/refusal';
import { PILOT_SETTINGS } from '../../settings/pilot';
import { ratingScaleItems } from '../../study/items/kinds';
import { byId } from '../../study/lookup';
import { importPilotSample } from '../../study/pilot/collecting';
import { changePilotSettings, pilotSettingsOf, setItemAside, setScale } from '../../study/pilot/settings';
import { answersTo } from '../../study/pilot/study-data';
import { checkedAt, findItem } from '../items/fields';
import { answerRowsOf, readPilotSample } from '../pilot/pilot-sample';
import { csvFiles, settingsIn, type FolderPart } from './folder';
import { SETTINGS_FILE, shapeOf } from './settings';
import { tableCalled } from './table-in';

const settingsSchema = z.object({
  pilot: z
    .strictObject({
      ...shapeOf(PILOT_SETTINGS),
      labels: z.array(z.string()).optional(),
      /** The reason, by the item's name. */
      setAside: z.record(z.string(), z.string()).optional(),
    })
    .optional(),
});

export const pilotPart: FolderPart = {
  settings: settingsSchema,
  async read(edit, folder) {
    const items = ratingScaleItems(edit.study.items);
    if (items.length === 0) return;
    const { pilot } = settingsIn(folder, settingsSchema);
    if (pilot)
      checkedAt({ file: SETTINGS_FILE }, () => {
        const { scale, labels = [], setAside = {}, ...method } = pilot;
        changePilotSettings(edit, method);
        if (scale) setScale(edit, { low: scale[0], high: scale[1], labels });
        for (const [name, reason] of Object.entries(setAside))
          setItemAside(edit, (findItem(items, name) ?? refuse(pilotRefusals.unknownItem(name))).id, reason);
      });
    const table = await tableCalled(folder, 'pilot');
    if (!table) return;
    const { asked, rows, notes } = readPilotSample(
      table,
      items,
      pilotSettingsOf(edit.study).scale,
      folder.tableOptions,
    );
    checkedAt({ file: table.file }, () => importPilotSample(edit, pilotFileWords.sampleName, asked, rows));
    folder.notes.push(...notes);
  },

  write(study) {
    const items = ratingScaleItems(study.items);
    const { scale, factors, extraction, rotation, setAside } = pilotSettingsOf(study);
    const pilot = {
      ...(scale && { scale: [scale.low, scale.high], labels: scale.labels }),
      ...(factors !== null && { factors }),
      ...{ extraction, rotation },
      setAside: Object.fromEntries(
        setAside.flatMap(({ itemId, reason }) => {
          const item = byId(items).get(itemId);
          return item ? [[item.name, reason]] : [];
        }),
      ),
    };
    const names = items.map(({ name }) => name);
    return {
      files: items.length > 0 ? csvFiles({ pilot: answerRowsOf(names, answersTo(study, items).rows) }) : [],
      settings: study.pilotSettings.length > 0 ? { pilot } : {},
    };
  },
};
