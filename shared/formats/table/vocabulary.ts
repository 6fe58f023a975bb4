// The one vocabulary of headings. They are matched whole, so "Time management" is no time stamp.
import { nameKey } from '../../text/names';

const whole = (...patterns: string[]): RegExp => new RegExp(`^(${patterns.join('|')})$`, 'u');

const RATER =
  'expert|rater|judge|coder|annotator|observer|scorer|grader|marker|panell?ist|panelmember|reviewer|evaluator|assessor|decisionmaker|专家|專家|评委|(编码|編碼|评分|評分|评价|评审|标注|观察|决策)[员員者人]';
const ID = '(id|name|code|no|number|编号|編號|序号|序號|姓名|名称|代码|代号|号)?';
const TRAITS =
  'degree|education|field|discipline|specialty|role|title|country|institution|affiliation|profession|occupation|sector|seniority|familiarity|rank|experience|level|type|team|theme|topic|factor|ward|unit|school|setting|panel|phase|stage|级别|类型|类别|岗位|年资|主题|阶段|学历|最高学历|学位|职称|职务|专业|研究领域|研究方向|单位|工作单位';
const STANDING = 'expertise|familiarity|experience|confidence|knowledge|authority';
const BACKGROUND =
  'age(group)?|gender|sex|site|campus|cent(re|er)|(sub)?group|arm|cohort|batch|wave|round|region|province|city|location|hospital|clinic|department|stakeholder(group|type)?|subscale|section|block|module|part|session|医院|院区|科室|学校|部门|省份|城市|(所属)?[模板]块|因子|年龄段?|性别|分?组别?|轮次|批次|地区|中心|站点|分量表';

/** Each is tried on a heading without its case, spaces and punctuation. A heading may have several meanings. */
const MEANINGS = {
  rater: whole(`(your|您的|你的)?(${RATER})s?${ID}`),
  respondent: whole(
    `(respondent|participant|受访者|作答者|答题者|被试)s?${ID}`,
    'who|person|(whatis)?(your)?(full)?(name|pseudonym)|(请输入|请填写)?(您的|你的)?(姓名|名字|化名)',
  ),
  email: whole('(your|recipient)?email(address)?', '(您的)?(电子)?(邮箱|邮件)(地址)?'),
  /** What experts rate. */
  item: whole(
    `(item|facet|indicator|node|statement|question|条目|條目|题目|题项|项目|要素|(三级)?指[标標])s?${ID}`,
  ),
  parent: whole('dimension|domain|category|维度|类别|[一二]级指标'),
  /** What coders code and scorers score. */
  unit: whole(
    `(unit|case|item|segment|excerpt|turn|utterance|sentence|paragraph|subject|conversation|dialogue|transcript|interview|document|essay|response|participant|respondent|student|pupil|sample|record|单元|單元|个案|案例|片段|对话|样本|访谈|学生|作文|作答者|被试)s?${ID}|文本编号|[学考工]号`,
  ),
  serial: whole(
    '#|id|no|nr|num|number|sn|sno|index|row|serial(no|number)?|item(no|number)|序[号號]|[编編][号號]|题号',
  ),
  /** The row index that pandas and R save. */
  savedIndex: whole('|unnamed\\d+|x|index'),
  model: whole('model(name)?|模型|评分器'),
  facet: whole('facet|skill|criterion|dimension|trait|要素|维度|指标|技能'),
  run: whole('run|trial|运行|轮次'),
  group: whole('(sub)?group|分组|组别|群体'),
  outcome: whole('outcome|效标|结果'),
  criterion: whole('criteri(on|a)|variable|评价(标准|维度)|变量'),
  rating: whole('(rating|score|value|answer|response)s?|评分|分数|得分|回答'),
  code: whole(
    '(code|label|rating|score|value|coding|annotation|facet|theme)s?|category|[编編][码碼]|代码|标签|类别|评分|分数|主题',
  ),
  text: whole(
    '(full)?(text|quote|quotation|excerpt|content|conversation|dialogue|transcript|utterance|essay|answer|response|memo|文本|原文|内容|引文|对话|回答)(text|内容|全文)?',
  ),
  description: whole('definition|description|wording|itemtext|code|定义|释义|说明|描述|内涵'),
  comment: whole(
    '(doyouhave)?(any|your)?(other|further|general|additional)?(comments?|remarks?|notes?|suggestions)((and|or)?(comments|suggestions))?(optional)?',
    '(您的|其他|修改)?(意见|建议|备注|備註|评论)([或与和及]?建议)?',
  ),
  /** Added by a survey platform. */
  platform: whole(
    'timestamp|zeitstempel|horodateur|marcatemporal|时间戳记?|時間戳記',
    '(start|end|recorded|submit|submission|completion|lastmodified)(date|time)|date(submitted|started|created|modified|lastaction)',
    '(submitted|started|created|completed)(at|on)|(duration|timetaken|timespent)(in)?(seconds|secs?|s|minutes|mins?)',
    '(unique)?(response|submission|collector|record|session|user)(id|number|type)|ip(address)?|username|lastpage|startlanguage',
    'recipient(first|last)name|(first|last)name|external(data)?reference|location(latitude|longitude)|distributionchannel',
    'userlanguage|customdata\\d*|qrecaptchascore|.+timestamp|redcap.+|questnnr|lastdata|maxpage|timesum',
    '(提交答卷|提交|开始|结束|完成|开始答题|结束答题|所用|答题|填写)(时间|时长)秒?|来源详情|来自ip|ip地址|答卷编号|用户id',
  ),
  /** Kept by an export in some files, and the name of an item in others. */
  bookkeeping: whole(
    'status|progress|finished|completed?|time|date|duration|source|address|language|consent|seed|score|speaker',
    '状态|进度|时间|日期|用时|时长|来源|地址|说话人|发言人',
  ),
  background: whole(
    `${BACKGROUND}|(whatis)?your(highest|main)?(${TRAITS}|${BACKGROUND})|[您你]的?(${TRAITS}|${BACKGROUND})是?`,
    'howoldareyou|howmanyyears.*you.*|howfamiliarareyou.*|(your)?years(ofexperience|ofpractice|in(the)?(field|practice))?',
    '(doyou|i)(consent|agreeto(participate|takepart)).*|您是否(同意|愿意)参[加与].*|(您的)?(工作|从业)年限|.*判断依据.*|(您.*)?熟悉程度',
  ),
  /** What experts say of their own standing, often on the scale of their ratings. */
  expertise: whole(
    `(self(rated|assessed|reported)|your|(${RATER})s?)(own)?(levelof)?(${STANDING})(level|rating|score)?`,
    `(${STANDING})(self(rating|assessment|rated|assessed)|(in|with|of)(the|this)(topic|field|subject|area))`,
    '(专家|您的?)?(自评(的)?(专业|熟悉|权威|经验).{0,3}|(专业|熟悉|权威|经验).{0,3}自评|(熟悉|权威)(程度|系数)|判断(依据|系数))',
  ),
  /** Asked about the expert in some files, and the name of an item in others. */
  trait: whole(TRAITS),
  /** A statistic that nobody and no item is called. */
  statistic: whole(
    'avg|median|mdn|stdev|stddev|std(dev)?iation|standarddeviation|variance|iqr|[is]?cvi(ave|ua)?|scvi.*|cvr|.*kappa|aikens?v|fullscorerate',
    'proportion(of)?relevan(t|ce)|(number|no|experts?|total|percent|universal)(of|in)?(expertsin)?agreements?|(number|no)(of)?(experts|relevant|essential)',
    '均值|均数|平均[值分数]?|中位数|标准差|方差|变异系数|满分[率比]|满分频率|一致率',
  ),
  /** A statistic that may also be an item, or someone's name or initials. */
  summary: whole(
    'n|all|mean|average|sd|cv|ne|ua|pc|sum|(grand|sub|row|column)?totals?(score)?|min(imum)?|max(imum)?|lowest|highest|mode|majority|range|count',
    '总分|[合总總小][计計]|总和|总数|计数|众数|最[大小高低][值分]?',
  ),
  /** How many units a row stands for. */
  frequency: whole('n|counts?|freq(uency)?|weight|频[数次]|[例人次个]数|计数|数量'),
  /** Whether coders agree, and what they settled on. */
  decision: whole(
    '(dis)?agree(d|ment)?|match|final(code)?|consensus|resolved|adjudicated|(是否)?一致|最终(编码|结果)?|共识',
  ),
  key: whole(
    '(answer|scoring)?key|(correct|right|model|expected)(answers?|order|ranking)|correct|solutions?|answers?|(标准|正确|参考)?答案|(参考|正确)排序',
  ),
};
export type Meaning = keyof typeof MEANINGS;

/** Without the "3." or "Q3、" that a platform puts before a question. */
export function withoutNumbering(heading: string): string {
  return heading.replace(/^(?:q?\d+(?:[._]\d+)*[.、．):：]\s*|q?\d+(?:[._]\d+)+\s+|q\d+\s+)(?=\D)/i, '');
}

/** Whether a heading has any of these meanings, with or without a closing remark such as "(1–4)". */
export function means(heading: string, ...meanings: Meaning[]): boolean {
  if (/^[a-z]?\d+$/i.test(heading)) return false;
  const name = nameKey(withoutNumbering(heading.slice(0, 300)));
  const keys = [name, name.replace(/(?<=.)\([^(]*\)$/, '')].map((key) => key.replace(/[^\p{L}\p{N}#]/gu, ''));
  return meanings.some((meaning) => keys.some((key) => MEANINGS[meaning].test(key)));
}

export const isExport = ({ header }: { header: readonly string[] }): boolean =>
  header.some((heading) => means(heading, 'platform'));

/** Whether a heading says that its column names units, as "unit", "case_id" and "编号" do. */
export function isIdHeading(heading: string): boolean {
  return means(heading, 'unit', 'serial') || /[\s_.-](id|I[dD])$|[a-z]I[dD]$/.test(heading);
}

/** Words anywhere in a heading. They only suggest, so the cells must bear them out. */
const HINTS = {
  comment:
    /comment|suggest|feedback|remark|specify|any other|anything|missing|[-_] ?text$|意见|建议|备注|补充/i,
  derived:
    /(?<![a-z])((mean|average|avg|total|sum|min|minimum|max|maximum|lowest|highest|median|majority|count|number|index|proportion|share|percent|%|same|diff|difference|match|final|consensus|decision|decided|ruling|verdict|settled|gold|joint|outcome|result|truth|master|overall|most|best|worst|top|higher|lower|chosen|kept|used|both|official|key|ref|reference|tie-?break(er)?)s?(?![a-z])|(dis)?agree|resol|reconcil|adjudic|arbit|discuss)|平均|均[值分]|总[分数和计]|合计|综合|最[终后大小高低]|[人个次]数|比[例率]|指数|多数|一致|相同|差[值异]|共识|[商裁确审议决]定|[协磋]商|讨论|仲裁|裁决|[终复][审核]|定稿|结[果论]|统一|确认/i,
  /** How a page was shown and clicked through, and whether a REDCap form is done. */
  pageRecord: /[-_] ?(first click|last click|page submit|click count|display order)\b|_DO_\d+$|_complete$/i,
  numberedRater: new RegExp(`^(${RATER}|respondent)[\\s_#-]*(\\d+|[a-z一二三四五六七八九十甲乙丙丁])$`, 'iu'),
  /** One of the commonest surnames, with a given name or a form of address. */
  chineseName:
    /^[小老]?([王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万钱严戴莫孔汤張劉陳楊黃趙吳孫馬羅鄭謝許]|欧阳)\p{Script=Han}{0,2}$/u,
  /** One to three capitalised words, none of which ends as the name of a quality does. */
  englishName:
    /^(?!.*\p{L}{3}(ing|ness|[st]ion|ity|ment|ship|ism|ance)\b)(\p{Lu}[\p{sc=Latin}'’.-]*(,? |$)){1,3}$/u,
  titled: /^(dr|prof|professor|mr|mrs|ms)\.? \S|^\p{Script=Han}{1,2}(老师|教授|医生|主任)$/iu,
  numberedSubject: /^(q|u|item|question|unit|case|segment|subject|题目?|条目|单元|案例|片段)[\s_-]*\d/i,
  noAnswer:
    /^(missing|skip(ped)?|blank|empty|null|(not |un)(coded|rated|scored)|no (answer|data)|未(编码|评分?|填写?|作答)|缺失?|空白?|漏[编填]|跳过)$/i,
  question: /[?？]|^q?\d+[.、_]|\b(please|rate|how)\b|请/i,
  remark:
    /^(\*|#+\s|(notes?|sources?|注|註|备注|说明|(数据|资料)?来源)\s*[:：.]|(exported|generated|printed):? (on|by|at|from|with|\d)|end of (report|file|table|data|export|list)\b)/i,
  citation: /[(（](19|20)\d\d[a-z]?[)）]|^(adapted|taken|modified) (from|after)\b|^(改编|改写|引|摘)自/i,
};

export const hints = (text: string, hint: keyof typeof HINTS): boolean => HINTS[hint].test(text);

export const isNumberedPerson = (heading: string): boolean =>
  hints(heading, 'numberedRater') || /^[erj]\d+$/i.test(heading);

const FIGURE_WORDS = {
  mean: /^(mean|average|m)\b|平?均/i,
  centre: /^(mean|average)\b|平均/i,
  sum: /^(grand |sub|row |column )?(totals?|sum|all$)\b|^[合总總小][计計分和]/i,
  least: /\b(min|minimum|lowest|least|ua)\b|最[小低]|^(worst|low|floor|下限)$/i,
  greatest: /\b(max|maximum|highest|greatest)\b|最[大高]|^(best|top|high|ceiling|上限)$/i,
  mode: /\b(mode|modal|majority|most)\b|众数|多数/i,
  spread: /\b(sd|range|spread|diff(erence)?|err(or)?|gap)\b|[极误偏分]差|差[值异]/i,
  count: /\b(n|count|number|total)\b|[合总][计数]|计数|^(cases|raters|valid|样本量|有效)$/i,
  share: /\b(ne?|ua|count|number|votes)\b|[人个票成]数/i,
};

/** Whether a name says that its row or column is this very figure of the others. */
export const namesFigure = (name: string, figure: string): boolean =>
  Object.entries(FIGURE_WORDS).some(([each, words]) => each === figure && words.test(name));

/** Whether a heading is one that usually stands beside the answers. */
export const isAside = (heading: string): boolean =>
  means(heading, 'platform', 'serial', 'email', 'bookkeeping', 'background', 'trait', 'rater', 'respondent');

/** Whether a short heading begins or ends in a noun of background, as "Study site" and "医院等级" do. */
export function hasBackgroundNoun(heading: string): boolean {
  const ends = /^(\S+) (?:\S+ )?(\S+)$|^(?=(..))\p{Script=Han}{1,4}(..)$/u.exec(heading)?.slice(1) ?? [];
  return ends.some((noun) => noun && means(noun, 'background', 'trait'));
}

/** A criterion that is not Facetwork's own keeps the word that a Chinese file has for it. */
const CRITERIA: readonly (readonly [RegExp, string?])[] = [
  [/relevan|相关/i, 'relevance'],
  [/importan|重要/i, 'importance'],
  [/clarity|(?<![a-z])clear|清晰|清楚/i, 'clarity'],
  [/feasib/i, 'feasibility'],
  [
    /wording|simplicity|ambiguity|sensitivity|necessity|representativeness|appropriateness|comprehensibility|coherence|(可行|敏感|可?操作|必要|代表|适[用宜]|合理|科学|可获得)性|措辞/i,
  ],
];

/** The one criterion that a question or cell speaks of. */
export function criterionIn(text: string): string | null {
  const [found, ...others] = CRITERIA.flatMap(([pattern, name]) => {
    const word = pattern.exec(text)?.[0];
    return word ? (name ?? word.toLowerCase()) : [];
  });
  return found && others.length === 0 ? found : null;
}

/** Whether a cell or heading is the name of a criterion, and does not just mention one. */
export const isCriterion = (text: string): boolean =>
  /^([a-z]+( (rating|score))?|\p{Script=Han}{1,3}[性度](评分|得分)?|措辞)\s*([(（].*)?$/isu.test(text) &&
  criterionIn(text.replace(/[(（].*/s, '')) !== null &&
  !/^(ir|un)?(relevant|important|clear)$/i.test(text);

/** "How relevant? [Tact]", "How relevant? - Tact" or "1、相关性—分寸" as a question and the row of its grid. */
export function splitStem(heading: string): { stem: string; label: string; asks: boolean } | undefined {
  const [, stem, label] =
    /^([^[]+?)\s*\[(.+)\]$/s.exec(heading) ??
    /^(.+?[?？][^?？]*?)(?: [-–] |—+)(.+)$/s.exec(heading) ??
    /^(.+?)(?: [-–] |—+)(.+)$/s.exec(heading) ??
    [];
  if (!stem || !label) return undefined;
  return { stem: stem.trim(), label: label.trim(), asks: hints(stem, 'question') || !!criterionIn(stem) };
}
