import { withoutAccents } from "../../core/text.ts";
import { headerWords } from "../../formats/table.ts";

/** What the heading of a sign-up sheet's column says of it. */
export interface Heading {
  /** `other` is known to be none of these, and `unknown` says nothing. */
  meaning: "name" | "first" | "last" | "email" | "group" | "captain" | "other" | "unknown";
  /** How well the heading fits that meaning. */
  fit: number;
  /** Whose it is, in a row of several players: `""`, `"2"`, `"partner"` or `"partner 2"`. */
  owner: string;
}

export const SURE = 4, LIKELY = 3, POSSIBLE = 2, GUESS = 1;

/** A pattern for any of `words`, in which `_` stands for a space. Accents are left off. */
function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
}

const ASKING = "(?:(?:what is|what s|whats|please enter|enter|tell us) )?(?:your )?";
const WHOSE = `${
  anyOf("full real players? participant student child employee vollstandiger")
}(?: s)?`;
const NAME = anyOf(`names? namen nom nombre naam nome first_(?:and_)?last_name`);
const FOREIGN_NAME = anyOf(`
  (?:dein|ihr)_name wie_hei(?:ss|ß)t_du vor_und_nachname (?:votre|ton)_nom nom_complet
  nom_(?:et_)?prenom prenom_(?:et_)?nom (?:tu|cual_es_tu)_nombre como_te_llamas no(?:mbr|m)e_completo
  nombres?_y_apellidos? nome_e_cognome volledige_naam namn navn imie_i_nazwisko ad_soyad
  имя фио ім_я 姓名 名字 名前 お名前 氏名 이름 성명 الاسم שם
`);
const FIRST = anyOf(`first vorname prenoms? voornaam fornamn fornavn imie etunimi 名`);
const LAST = anyOf(`
  last nachname familienname nom_de_famille apellidos? cognome sobrenome achternaam efternamn
  etternavn efternavn nazwisko sukunimi soyad фамилия прізвище 姓
`);
const PLAYER = anyOf(`players? participants? assassins? person students? spieler teilnehmer`);
const OTHER_PLAYER = anyOf(`
  members? pupil camper attendee employee schuler joueur eleve jugador alumno participante
`);
const EMAIL = anyOf(`
  (?:e_?)?mail(?:_?add?ress?e?|adres)? adresse_(?:e_?)?mail courriel correo(?:_electronico)?
  e_?post (?:электронная_)?почта メールアドレス 邮箱 이메일
`);
const GROUP = anyOf(`group team house household department dorm family class gruppe abteilung`);
const OTHER_GROUP = anyOf(`
  (?:squad|duo|pair)(?:_name)? mannschaft klasse equipe groupe classe equipo grupo clase squadra gruppo groep lag druzyna
  команда группа チーム 小组 팀
`);
const BYSTANDER = anyOf(`emergency parent guardian manager teacher tutor advis[eo]r mother father`);
const RECORD = anyOf(`
  timestamp zeitstempel horodateur marca_temporal (?:start|completion|last_modified)_time id #
  (?:start_|submit_)?date (?:phone|mobile|cell)(?:_number)? notes? comments? target status
  (?:home_?)?(?:town|address) city school homeroom grade year role (?:job_)?title gender pronouns
`);
const PARTNER = anyOf(`
  partners? team_?mates? team_members? members buddy plus_one other_player partnerin partenaire
  binome companer[oa] pareja (?:who_are_you_)?(?:playing|teaming_up|signing_up)_with
`);

const PLAIN_NAME = new RegExp(`^${ASKING}(?:${WHOSE} ?){0,2}${NAME}(?: first (?:and )?last)?$`);

/** The first rule that matches gives a heading its meaning. */
const RULES = ([
  [PLAIN_NAME, "name", SURE],
  [`^(?:who is )?${PLAYER}$`, "name", LIKELY],
  [`^(?:your )?${EMAIL}$`, "email", SURE],
  [`^${RECORD}$`, "other", SURE],
  [`^(?:team )?(?:captain|leader)(?: s)?(?: name)?$`, "captain", LIKELY],
  [`^(?:your )?tutor group$`, "group", LIKELY],
  [`^(?:do|did|have|would|are|can|may) |\\b${BYSTANDER}`, "other", LIKELY],
  [`\\bcaptain.* e ?mail`, "captain", GUESS],
  [`\\bcaptain|\\b${GROUP} (?:size|leader|motto|photo)$`, "other", LIKELY],
  [`\\be ?mail|\\b${EMAIL}$`, "email", LIKELY],
  // Google Forms heads the addresses that it collects this way.
  [`^user ?name$`, "email", GUESS],
  [`\\b(?:preferred|chosen) (?:first|given|fore) ?name`, "first", GUESS],
  [`\\b(?:first|given|fore) ?names?\\b|^(?:player (?:s )?)?${FIRST}$`, "first", SURE],
  [`\\b(?:last|family|second|sur) ?names?\\b|^(?:player (?:s )?)?${LAST}$`, "last", SURE],
  [`^(?:your )?(?:last|surname) initial$`, "last", SURE],
  [`^(?:your )?${GROUP}(?: ?name)?$`, "group", SURE],
  [`^(?:which|what|your|name of) .*\\b${GROUP}\\b|^(?:\\S+ )?${GROUP}(?: \\S+)?$`, "group", LIKELY],
  [`\\b(?:select|choose|pick|enter|which|your) .*\\b${GROUP}\\b`, "group", POSSIBLE],
  [`^(?:no\\w+ d\\w* (?:l )?)?${OTHER_GROUP}$`, "group", POSSIBLE],
  [`^${FOREIGN_NAME}$`, "name", LIKELY],
  [
    `^(?:full )?${NAME} (?:of |d\\w+ )?(?:the |your |l )?(?:${PLAYER}|${OTHER_PLAYER}|child)$`,
    "name",
    LIKELY,
  ],
  [`\\bname of\\b|\\b(?:user|code|middle) ?name`, "other", LIKELY],
  [`\\byour (?:full )?name\\b|\\bplayer\\b.* their (?:full )?name$`, "name", LIKELY],
  [`^(?:your )?(?:${OTHER_PLAYER}|legal)(?: s)?(?: (?:full )?name)?$`, "name", POSSIBLE],
  [`\\bcall you\\b|\\bbe called\\b|^who(?: are you| (?:s|is) playing)?$`, "name", POSSIBLE],
  [`\\b(?:nick)?name\\b`, "name", GUESS],
] as const).map(([pattern, meaning, fit]) => ({ pattern: new RegExp(pattern), meaning, fit }));

const COUNTED = anyOf(
  `player p member partner team_?mate participant person student spieler joueur jugador`,
);
const NUMBERS = ["first 1st one a", "second 2nd two b", "third 3rd three c", "fourth 4th four d"];
const ORDINAL = new RegExp(
  `\\b(first|second|third|fourth|\\d(?:st|nd|rd|th)) ((?:team )?${COUNTED})\\b`,
);
const NUMBERED = new RegExp(`\\b${COUNTED} (?:# ?)?(?<number>\\d\\d?|one|two|three|four|[a-d])\\b`);
const LAST_NUMBER = / (?:# ?)?(?<number>\d\d?)$/;
const PARTNERS = new RegExp(`\\b${PARTNER}\\b`);
const OWNER_NOTE = new RegExp(`^(?:first|last|(?:\\w+ )?${COUNTED}(?: ?\\w+)?)$`, "i");

/** Reads a heading in any case, with or without a question's number and a note in brackets. */
export function readHeading(cell: string): Heading {
  const { words, owner } = withoutOwner(wordsOf(cell));
  const { meaning = "unknown", fit = 0 } = RULES.find(({ pattern }) => pattern.test(words)) ?? {};
  return { meaning, fit, owner };
}

/** Whether a heading is `Name`, `Your full name` or the like, which nobody is called. */
export function isPlainName(cell: string): boolean {
  return PLAIN_NAME.test(asPlayer(wordsOf(cell)));
}

/** Whether a heading is likely to ask for the writer's own name. */
export function isOwnName(cell: string): boolean {
  // Every list starts with this test, and each pattern takes time to compile.
  const words = asPlayer(wordsOf(cell));
  if (!RULES.some((rule) => isNaming(rule) && rule.pattern.test(words))) return false;
  const heading = readHeading(cell);
  return isNaming(heading) && heading.owner === "" && heading.fit > GUESS;
}

/** Whether a heading stands for a name, or a part of one. */
export function isNaming({ meaning }: Pick<Heading, "meaning">): boolean {
  return meaning === "name" || meaning === "first" || meaning === "last";
}

/** Whether a column is about whoever filled the row in. */
export function isWriters({ owner }: Pick<Heading, "owner">): boolean {
  return owner === "" || owner === "1";
}

/** A note in brackets says nothing, except in `Name (First)` and `Name (Player 2)`. */
export function withoutNote(cell: string): string {
  return cell.slice(0, 200).replace(
    /^([^(]*)\((.*)\)/,
    (_, label: string, note: string) => OWNER_NOTE.test(note) ? `${note} ${label}` : label,
  );
}

function wordsOf(cell: string): string {
  if (cell.includes("@")) return "";
  return withoutAccents(headerWords(withoutNote(cell)))
    .replace(/^q?\d+ (?=\p{L})/u, "")
    .replace(/(?<=\p{L})(?=\d)|(?<=\p{L}\d)(?=\p{L})/gu, " ");
}

/** `partner 2 s email` is a `player s email`, owned by `partner 2`. */
function withoutOwner(heading: string): { words: string; owner: string } {
  const counted = heading.replace(ORDINAL, (_, ordinal, noun) => `${noun} ${numberOf(ordinal)}`);
  const number = (NUMBERED.exec(counted) ?? LAST_NUMBER.exec(counted))?.groups?.number ?? "";
  const partner = PARTNERS.test(counted) ? "partner" : "";
  const words = counted.replace(NUMBERED, "player").replace(LAST_NUMBER, "")
    .replace(PARTNERS, "player");
  return { words: asPlayer(words), owner: `${partner} ${numberOf(number)}`.trim() };
}

function asPlayer(words: string): string {
  return words.replace(/\b(?:team|your) player/, "player");
}

function numberOf(word: string): string {
  const at = NUMBERS.findIndex((spellings) => spellings.split(" ").includes(word));
  return at < 0 ? word : String(at + 1);
}
