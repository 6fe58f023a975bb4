import { isInterviewerName } from '@shared/text/speaker-words';
import { detectTurns, speechOf } from '@shared/text/turns';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const read = (text: string) => detectTurns(text).map((turn) => [turn.speaker, speechOf(text, turn)]);

const SPEECH = [
  'What is tact?',
  'One thing matters most: timing.',
  'An example?',
  'At 10:30 nobody wants a joke.',
];

describe('labels that vary', () => {
  const speakers = (text: string) => read(text).map(([speaker]) => speaker);

  it('takes a stage direction for no new speaker', () => {
    expect(speakers('I: So?\nP2 (laughing): Yes.\nI: And?\nP2: No.\nP1 [overlapping]: Bye.')).toEqual([
      'I',
      'P2',
      'I',
      'P2',
      'P1',
    ]);
    expect(speakers('小李：怎么看？\n王老师：很好。\n小李：还有吗？\n王老师（笑）：没有了。')).toEqual([
      '小李',
      '王老师',
      '小李',
      '王老师',
    ]);
  });

  it('keeps people apart who are named in brackets', () => {
    const names = ['Teacher', 'Teacher (Ann)', 'Teacher (Bob)'];
    expect(speakers([...names, ...names].map((name) => `${name}: Yes.`).join('\n'))).toEqual([
      ...names,
      ...names,
    ]);
  });

  it('follows a short form from where it is introduced', () => {
    expect(
      speakers(
        '访谈者（以下简称“访”）：请介绍。\n李明（以下简称“李”）：我是老师。\n访：教什么？\n李：语文。',
      ),
    ).toEqual(['访', '李', '访', '李']);
    expect(speakers('Jane Doe (JD): Why?\nTom Lee (TL): Because.\nJD: And?\nTL: No.')).toEqual([
      'JD',
      'TL',
      'JD',
      'TL',
    ]);
  });

  it('takes only question and answer from round brackets', () => {
    expect(speakers('（问）怎么看？\n（答）很好。\n（问）为什么？\n（答）方便。')).toEqual([
      '问',
      '答',
      '问',
      '答',
    ]);
    expect(speakers('（一）背景\n（二）经过\n（一）原因\n（二）结果')).toEqual(['', '', '', '']);
  });

  it('knows the interviewer by other names', () => {
    expect(['Interviewer (Jane)', '笔者', '追问', '我', 'Jane'].map(isInterviewerName)).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
  });
});

describe('layouts', () => {
  it.each<[string, (name: string, speech: string, index: number) => string]>([
    ['name and colon', (name, speech) => `${name}: ${speech}`],
    ['a space before the colon', (name, speech) => `${name} : ${speech}`],
    ['no space after the colon', (name, speech) => `${name}:${speech}`],
    ['a tab after the colon', (name, speech) => `  ${name}:\t${speech}  `],
    ['a bracketed time first', (name, speech, i) => `[00:0${i}:05] ${name}: ${speech}`],
    ['a bare time first', (name, speech, i) => `00:0${i}:05 ${name}: ${speech}`],
    ['a time range first', (name, speech, i) => `[0${i}:05 - 0${i}:59] ${name}: ${speech}`],
    ['a time after the name', (name, speech, i) => `${name} (0${i}:05): ${speech}`],
    ['a bare time after the name', (name, speech, i) => `${name} 00:0${i}:05: ${speech}`],
    ['a bracketed time and no colon', (name, speech, i) => `${name} [00:0${i}:05] ${speech}`],
    ['a time after the colon', (name, speech, i) => `${name}: [00:0${i}:05] ${speech}`],
    ['Rev', (name, speech, i) => `${name} (0${i}:05):\n${speech}\n`],
    ['Otter', (name, speech, i) => `${name}  ${i}:05\n${speech}\n`],
    ['Zoom captions saved as text', (name, speech, i) => `[${name}] 10:0${i}:05\n${speech}\n`],
    ['older Teams', (name, speech, i) => `0:${i}:0.0 --> 0:${i}:3.520\n${name}\n${speech}`],
    ['Word transcription', (name, speech, i) => `00:0${i}:05 ${name}\n${speech}`],
    ['the time on the line below', (name, speech, i) => `${name}\n0${i}:05\n${speech}\n`],
    ['the time on the line above', (name, speech, i) => `[00:0${i}:05]\n${name}: ${speech}\n`],
    ['Markdown bold with the colon', (name, speech) => `**${name}:** ${speech}\n`],
    ['Markdown bold without it', (name, speech) => `- **${name}**: ${speech}`],
    ['Markdown headings', (name, speech) => `### ${name}\n\n${speech}\n`],
    ['numbered lines', (name, speech, i) => `${i + 1}. ${name}: ${speech}`],
    ['the label on its own line', (name, speech) => `${name}:\n${speech}\n`],
    ['the bare name on its own line', (name, speech) => `${name}\n${speech}\n`],
    ['square brackets', (name, speech) => `[${name}] ${speech}`],
    ['lenticular brackets', (name, speech) => `【${name}】${speech}`],
    ['angle brackets', (name, speech) => `<${name}> ${speech}`],
    ['Chinese numbering', (name, speech, i) => `${i + 1}、${name}：${speech}`],
    ['a dash', (name, speech) => `${name} – ${speech}`],
    ['a tab', (name, speech) => `${name}\t${speech}`],
  ])('finds four turns with %s', (_, line) => {
    for (const names of [
      ['Interviewer', 'Expert 4'],
      ['Dr. Ana Ruiz', "Tom O'Neil"],
      ['说话人1', '张伟'],
    ]) {
      const text = SPEECH.map((speech, index) => line(names[index % 2]!, speech, index)).join('\n');
      expect(read(text)).toEqual(SPEECH.map((speech, index) => [names[index % 2], speech]));
    }
  });
});

describe('who is a speaker', () => {
  it.each<[string, string, string[]]>([
    ['Q and A', 'Q. Why?\nA. Because.\nQ. Tell me this: what else?\nA. No more.', ['Q', 'A', 'Q', 'A']],
    ['numbered questions', 'Q1: Why?\nA1: Because.\nQ2: And?\nA2: No more.', ['Q', 'A', 'Q', 'A']],
    ['numbered participants', 'I: Why?\nP1: Because.\nP2: Yes.', ['I', 'P1', 'P2']],
    ['问 and 答', '问：为什么？\n答：因为。\n他说：不行。\n比如：开会。\n问：还有吗？', ['问', '答', '问']],
    ['Tencent Meeting', '张三(00:00:01): 你好。\n\n李四(00:00:05): 你好。', ['张三', '李四']],
    ['iFlytek', '说话人1 00:01\n你好。\n说话人2 00:05\n原因：很多。', ['说话人1', '说话人2']],
    [
      'lower-case roles',
      'therapist: hello\nclient: hi\ntherapist: well\nclient: yes',
      ['therapist', 'client', 'therapist', 'client'],
    ],
    ['one name in two cases', 'ANA: One.\nBen: Two.\nAna: Three.', ['ANA', 'Ben', 'ANA']],
    [
      'someone who speaks once',
      'Ana: One.\nBen: Two.\nAna: So.\nMaria Lopez: Hello.\nBen: Yes.',
      ['Ana', 'Ben', 'Ana', 'Maria Lopez', 'Ben'],
    ],
    [
      'surname first',
      'Ruiz, Ana   0:03\nOne.\nLee, Ben (Guest)   0:09\nTwo.',
      ['Ruiz, Ana', 'Lee, Ben (Guest)'],
    ],
    [
      'colons in further paragraphs',
      'Ana: One.\nBen: Two.\nNote: he laughs.\nMy rule is this: wait.\nTiming: that is all.\nhttps://example.org\nAna: So.\nBen: Yes.',
      ['Ana', 'Ben', 'Ana', 'Ben'],
    ],
    [
      'wrapped lines that end in a time',
      'Ana: We met\nat about 10:30\nand left.\nBen: On\nMonday 11:45\nAna: Yes.',
      ['Ana', 'Ben', 'Ana'],
    ],
    [
      'a header',
      'Interview 4\nDate: 3 May 2026\nTime: 10:30\nInterviewer: Dr Lin\nParticipant: P4\n\nInterviewer: Why?\nP4: Because.',
      ['Interviewer', 'P4'],
    ],
    [
      'a Chinese header',
      '访谈时间：2026年5月3日\n访谈地点：北京\n受访者：王老师\n\n访谈者：为什么？\n王老师：因为。',
      ['访谈者', '王老师'],
    ],
    [
      'a header right above unpunctuated speech',
      'Date: 3 May\n\nInterviewer: Okay\nExpert: Sure\nInterviewer: Why?',
      ['Interviewer', 'Expert', 'Interviewer'],
    ],
    ['prose', 'Field notes.\nOne thing stood out: the silence.\n\nWe left at 10:30', ['', '', '']],
  ])('%s', (_, text, speakers) => {
    expect(detectTurns(text).map(({ speaker }) => speaker)).toEqual(speakers);
  });
});

it('makes one turn of consecutive lines, without their labels', () => {
  expect(read('Ana: One.\nAna: Two\nand three.\nBen: Four.')).toEqual([
    ['Ana', 'One.\nTwo\nand three.'],
    ['Ben', 'Four.'],
  ]);
  expect(read('Ana  0:01\nOne.\n\nAna  0:09\nTwo.\n\nBen  0:20\nThree.')[0]).toEqual(['Ana', 'One.\n\nTwo.']);
});

it('gives turns in order, apart and within the text, whatever the text', () => {
  const part = fc.constantFrom(
    'Ana',
    'Q',
    '问',
    ':',
    '：',
    ' ',
    '\n',
    '\n',
    '0:05',
    '[',
    ']',
    '**',
    '\t',
    '🙂',
    '\u0301',
    'so',
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 60, size: 'max' }), (parts) => {
      const text = parts.join('');
      let done = 0;
      for (const { start, end } of detectTurns(text)) {
        expect(start).toBeGreaterThanOrEqual(done);
        expect(end).toBeGreaterThan(start);
        done = end;
      }
      expect(done).toBeLessThanOrEqual(text.length);
    }),
    { numRuns: 500 },
  );
});

describe('chat exports and diarised speech', () => {
  const SAID = ['where do you work', 'A clinic: a small one.', 'Is it busy?', 'often'];
  it.each([
    ['14/03/2024, 10:00 - NAME: ', 'Ana', 'Bo'],
    ['3/14/24, 9:05\u202fPM - NAME: ', 'mum', '+44 7700 900123'],
    ['14.03.24, 10:00 - NAME: ', 'Ana Ruiz', 'Bo 🌸'],
    ['14/3/24 9:05 p. m. - NAME: ', 'Ana', 'Bo'],
    ['\u200e[14/03/2024, 10:00:05] NAME: ', 'Ana', 'Bo'],
    ['[14/03/2024, 10:00:05] ~\u202fNAME: ', 'Ana', 'Bo'],
    ['[10:00, 14/03/2024] NAME: ', 'Ana', 'Bo'],
    ['2024/3/14 上午10:00 - NAME: ', '张三', '李四'],
    ['NAME 2024年3月14日 10:00\n', '张三', '李四'],
    ['2024-03-14 10:00:05 NAME\n', '张三(10001)', '李四(10002)'],
    ['NAME, [14.03.2024 10:00]\n', 'Ana', 'Bo'],
    ['NAME, [14 Mar 2024 at 10:00:05]\n', 'Ana', 'Bo'],
    ['NAME — 14/03/2024 10:00\n', 'Ana', 'Bo'],
    ['10:00:05 From NAME to Everyone:\n\t', 'Ana Ruiz', 'Bo'],
    ['10:00:05\t From  NAME : ', 'Ana', 'Bo'],
    ['<NAME> ', 'ana', 'bo_'],
    ['[10:00] <@NAME> ', 'ana|away', '[m]bo'],
    ['10:00 < NAME> ', 'ana', 'b0b'],
    ['2024-03-14 10:00:05 <+NAME> ', 'ana', 'Bo'],
    ['(NAME) ', 'speaker 0', 'speaker 1'],
    ['(NAME): ', 'Interviewer', 'SPEAKER_01'],
    ['[00:00:01.000 --> 00:00:05.000]  (NAME) ', 'speaker 0', 'speaker 1'],
    ['（NAME）', '说话人1', '说话人2'],
    ['(NAME) ', 'speaker 0', 'speaker ?'],
    ['[NAME] ', 'Speaker:0', 'Speaker:1'],
    ['14/03/24 10.00 - NAME: ', 'Ana', 'Bo'],
    ['14.3.2024 klo 10.00 - NAME: ', 'Ana', 'Bo'],
    ['2024-03-14T10:00:05Z NAME: ', 'Ana', 'Bo'],
    ['[14/03/2024, 10:00:05] NAME: ', '🌸Ana🌸', 'Bo 😀'],
    ['[3/14 10:00 AM] NAME\n', 'Ana Ruiz', 'Bo Li'],
    ['NAME — Today at 10:00 AM\n', 'Ana', 'Bo'],
    ['NAME\n2024年03月14日 10:00\n', '李明', '王芳'],
    ['10:00:05 从 NAME 对 所有人:\n\t', '李明', '王芳'],
  ])('reads %j', (label, ...names) => {
    const turns = SAID.map((said, place) => [names[place % 2]!, said]);
    expect(read(turns.map(([name, said]) => label.replace('NAME', name!) + said).join('\n'))).toEqual(turns);
  });

  it('reads an IRC log with notices, replies by name and someone who speaks once', () => {
    const log = [
      '--- Log opened',
      '10:00 -!- cy has joined #a',
      '10:00 <ana> bo: ready?',
      '10:01 <ana> well?',
      '10:02 <bo> ana: yes',
      '10:03 <cy> me too',
    ];
    expect(read(log.join('\n'))).toEqual([
      ['ana', 'bo: ready?\nwell?'],
      ['bo', 'ana: yes'],
      ['cy', 'me too'],
    ]);
  });

  it('takes no nickname from a stage direction', () => {
    const talk = 'Q: Why?\n<laughs> Sorry.\nA: Habit.\n<laughs> Really.\nQ: And?\n<sighs> Go on.';
    expect(read(talk).map(([name]) => name)).toEqual(['Q', 'A', 'Q']);
  });

  it('takes no speaker from a short message beneath its time', () => {
    const turns = [
      ['李明', '在吗'],
      ['王芳', '还好'],
      ['李明', '继续'],
    ];
    expect(read(turns.map(([name, said]) => `${name}\n2024年03月14日 10:00\n${said}`).join('\n\n'))).toEqual(
      turns,
    );
  });

  it('takes no speaker from a chat’s own notices', () => {
    const chat = [
      'Messages are end-to-end encrypted. Tap to learn more.',
      'Ana: Hi',
      'Bo: Hello',
      'Ana: Bye',
    ];
    expect(read(chat.map((line) => `14/03/2024, 10:00 - ${line}`).join('\n')).map(([name]) => name)).toEqual([
      'Ana',
      'Bo',
      'Ana',
    ]);
  });
});
