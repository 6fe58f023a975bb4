// What a column's heading says about it. Headings are matched whole, so "Time management" is no time stamp.
import { nameKey } from '../../text/names';

export type HeadingKind =
  | 'person'
  | 'email'
  | 'serial'
  /** Added by a survey platform. */
  | 'platform'
  /** A question about the expert. */
  | 'background'
  | 'comment'
  /** A figure that someone worked out beside the answers. */
  | 'summary'
  /** Bookkeeping in some files, and the name of a real item in others. */
  | 'doubtful';

const whole = (...patterns: string[]): RegExp => new RegExp(`^(${patterns.join('|')})$`, 'u');

const BOOKKEEPING =
  'status|progress|finished|completed?|time|date|duration|source|address|状态|进度|时间|日期|用时|时长|来源|地址';
const TRAITS =
  'age|gender|sex|degree|education|field|discipline|role|title|country|institution|affiliation|profession|experience';
const TRAITS_ZH = '年龄|性别|学历|最高学历|学位|职称|职务|专业|研究领域|研究方向|单位|工作单位';

/** Tried in order, on a heading with its case, spaces and punctuation removed. */
const KINDS: readonly (readonly [HeadingKind, RegExp])[] = [
  [
    'person',
    whole(
      '(your)?(expert|rater|judge|panell?ist|respondent|participant|reviewer|evaluator|assessor)s?(id|name|code|no|number)?',
      '(whatis)?(your)?(full)?(name|pseudonym)',
      '(您的|你的|请输入您的|请填写您的)?(专家|專家|评委|评分者|评价者|受访者|姓名|化名)(编号|姓名|代码|代号|序号|id)?',
    ),
  ],
  ['email', whole('(your|recipient)?email(address)?', '(您的)?(电子)?(邮箱|邮件)(地址)?')],
  [
    'serial',
    whole(
      '#|id|no|nr|num|number|sn|sno|index|row|serial(no|number)?|item(no|number)|序号|序號|编号|編號|题号',
    ),
  ],
  [
    'platform',
    whole(
      'timestamp|zeitstempel|horodateur|marcatemporal|时间戳记?|時間戳記',
      '(start|end|recorded|submit|submission|completion|lastmodified)(date|time)|date(submitted|started|created|modified|lastaction)',
      '(submitted|started|created|completed)(at|on)|(duration|timetaken|timespent)(in)?(seconds|secs?|s|minutes|mins?)',
      '(unique)?(response|submission|collector|record|session|user)(id|number|type)|ip(address)?|username|lastpage|startlanguage',
      'recipient(first|last)name|(first|last)name|external(data)?reference|location(latitude|longitude)|distributionchannel',
      'userlanguage|customdata\\d*|qrecaptchascore|.+timestamp|redcap.+|questnnr|lastdata|maxpage|timesum',
      '(提交答卷|提交|开始|结束|完成|开始答题|结束答题|所用|答题|填写)(时间|时长)秒?|来源详情|来自ip|ip地址|答卷编号|用户id',
    ),
  ],
  [
    'background',
    whole(
      `(whatis)?your(highest|main)?(${TRAITS})|howoldareyou|howmanyyears.*you.*|howfamiliarareyou.*|(your)?years(ofexperience|ofpractice|in(the)?(field|practice))`,
      '(doyou|i)(consent|agreeto(participate|takepart)).*|您是否(同意|愿意)参[加与].*',
      `(您|你)的?(${TRAITS_ZH})是?|(您的)?(工作|从业)年限|.*判断依据.*|您.*熟悉程度`,
    ),
  ],
  [
    'comment',
    whole(
      '(doyouhave)?(any|your)?(other|further|general|additional)?(comments?|remarks?|notes?|suggestions)((and|or)?(comments|suggestions))?(optional)?',
      '(您的|其他|修改)?(意见|建议|备注|评论)([或与和及]?建议)?',
    ),
  ],
  [
    'summary',
    whole(
      'n|mean|average|avg|median|sd|stdev|stddev|std(dev)?iation|standarddeviation|cv|iqr|sum|total(score)?',
      '[is]?cvi(ave|ua)?|scvi.*|cvr|ne|ua|pc|(modified)?kappa|aikens?v|fullscorerate|proportion(of)?relevan(t|ce)',
      '(number|no|experts?|total)(of|in)?(expertsin)?agreements?|universalagreement|(number|no)(of)?(experts|relevant|essential)',
      '均值|均数|平均[值分数]?|中位数|标准差|变异系数|满分[率比]|满分频率|总分|合计|总计',
    ),
  ],
  [
    'doubtful',
    whole(
      `${BOOKKEEPING}|language|consent|seed|round|score|min|max|count|years|${TRAITS}`,
      `轮次|熟悉程度|${TRAITS_ZH}`,
    ),
  ],
];

/** Without the "3." or "Q3、" that a platform puts before a question. */
export function withoutNumbering(heading: string): string {
  return heading.replace(/^(?:q?\d+(?:[._]\d+)*[.、．):：]\s*|q?\d+(?:[._]\d+)+\s+|q\d+\s+)(?=\D)/i, '');
}

const keyOf = (heading: string): string => nameKey(withoutNumbering(heading)).replace(/[^\p{L}\p{N}#]/gu, '');

export function headingKind(heading: string): HeadingKind | undefined {
  const key = keyOf(heading);
  return KINDS.find(([, pattern]) => pattern.test(key))?.[0];
}

const BOOKKEEPING_HEADING = whole(BOOKKEEPING);

/** Those of the doubtful headings that exports add, as against those that they ask about. */
export function hintsAtBookkeeping(heading: string): boolean {
  return BOOKKEEPING_HEADING.test(keyOf(heading));
}

/** How a page was shown and clicked through, and whether a REDCap form is done: small numbers among the answers. */
export function isPageRecord(heading: string): boolean {
  return /[-_] ?(first click|last click|page submit|click count|display order)\b|_DO_\d+$|_complete$/i.test(
    heading,
  );
}

/** A heading that may ask for free text, though "Giving feedback" may as well be an item. */
export function hintsAtComment(heading: string): boolean {
  return /comment|suggest|feedback|remark|specify|any other|anything|missing|[-_] ?text$|意见|建议|备注|补充/i.test(
    heading,
  );
}

const QUESTION =
  /[?？]|^q?\d+[.、_]|\b(please|rate|how|relevance|importance|clarity)\b|请|相关性|重要性|清晰度/i;

/** "How relevant? [Tact]", "How relevant? - Tact" or "1、相关性—分寸" as a question and the row of its grid. */
export function splitStem(heading: string): { stem: string; label: string; asks: boolean } | undefined {
  const [, stem, label] =
    /^([^[]+?)\s*\[(.+)\]$/s.exec(heading) ??
    /^(.+?[?？][^?？]*?)(?: [-–] |—+)(.+)$/s.exec(heading) ??
    /^(.+?)(?: [-–] |—+)(.+)$/s.exec(heading) ??
    [];
  return stem && label ? { stem: stem.trim(), label: label.trim(), asks: QUESTION.test(stem) } : undefined;
}
