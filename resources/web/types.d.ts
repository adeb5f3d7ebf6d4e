// Made by tools/page_types.py from qtapp/net/messages.py. Do not edit it.
declare namespace Wire {
  type PageGesture = Wire.Drop | Wire.Insert | Wire.Send | Wire.Tap | Wire.Command | Wire.Skip | Wire.Recall;
  type ToHost = Wire.Hello | Wire.Move | Wire.Ready | Wire.Hint | Wire.Act | Wire.React | Wire.Sit | Wire.Leave | Wire.Claim | Wire.Draft | Wire.Ping;
  type ToGuest = Wire.Greeting | Wire.Seating | Wire.State | Wire.Show | Wire.Roster | Wire.Standby | Wire.Draft | Wire.Clock | Wire.Refused | Wire.SavedGame | Wire.Choices | Wire.Said | Wire.Ping | Wire.Bye;
  interface Household {
    people: Array<Wire.Member>;
    games: Array<Wire.GameOffer>;
    tables: Array<Wire.TableSummary>;
  }
  interface Drop {
    type: "drop";
    keys: Array<number>;
    place: [zone: string, row: number, column: number];
  }
  interface Insert {
    type: "insert";
    keys: Array<number>;
    anchor: number;
    is_after: boolean;
  }
  interface Send {
    type: "send";
    keys: Array<number>;
  }
  interface Tap {
    type: "tap";
    key: number;
  }
  interface Command {
    type: "command";
    name: string;
  }
  interface Skip {
    type: "skip";
  }
  interface Recall {
    type: "recall";
    turn: number;
  }
  interface Hello {
    type: "hello";
    protocol: number;
    key: string;
    code?: string;
    name?: string;
    language?: string;
    options?: Array<string>;
  }
  interface Move {
    type: "move";
    state: number;
    move: any;
    layout?: Array<[row: number, column: number]> | null;
  }
  interface Ready {
    type: "ready";
    state: number;
  }
  interface Hint {
    type: "hint";
  }
  interface Act {
    type: "act";
    state: number;
    number: number;
    gesture: Wire.Drop | Wire.Insert | Wire.Send | Wire.Tap | Wire.Command | Wire.Skip | Wire.Recall;
  }
  interface React {
    type: "react";
    line: number;
  }
  interface Sit {
    type: "sit";
    seat?: number | null;
    person?: string;
    name?: string;
    is_another?: boolean;
    watches?: boolean;
  }
  interface Leave {
    type: "leave";
    resigns?: boolean;
  }
  interface Claim {
    type: "claim";
    pupil: number;
  }
  interface Draft {
    type: "draft";
    state: number;
    draft: any;
    layout: Array<[row: number, column: number]>;
    replaying: boolean;
  }
  interface Ping {
    type: "ping";
  }
  interface Greeting {
    type: "greeting";
    protocol: number;
    table: string;
    is_class: boolean;
    is_server: boolean;
  }
  interface Seating {
    type: "seating";
    game: string;
    setup: Record<string, any>;
    seat: number;
    away: Array<number>;
    replaced: Array<number>;
    paused: boolean;
    covered: boolean;
    resigned: Array<number>;
  }
  interface State {
    type: "state";
    match: string;
    state: number;
    view: any;
    layout: Array<[row: number, column: number]>;
    standing: Wire.Standing;
    log_from: number;
    log: Array<any>;
    round_start: number;
  }
  interface Show {
    type: "show";
    state: number;
    done: number;
    content: Wire.PageContent;
  }
  interface Roster {
    type: "roster";
    title: string;
    names: Array<Wire.RosterName>;
  }
  interface Standby {
    type: "standby";
    name: string;
    lines: Array<string>;
    commands: Array<Wire.PageCommand>;
    is_score: boolean;
  }
  interface Clock {
    type: "clock";
    seconds: number | null;
  }
  interface Refused {
    type: "refused";
    state: number | null;
    reasons: Array<Wire.Reason>;
  }
  interface SavedGame {
    type: "savedgame";
    text: string;
  }
  interface Choices {
    type: "choices";
    title: string;
    choices: Array<Wire.Choice>;
    takes_names: boolean;
    doubted: string;
    note: string;
    is_waiting: boolean;
  }
  interface Said {
    type: "said";
    seat: number;
    text: string;
  }
  interface Bye {
    type: "bye";
    reason: "wrong-code" | "slow-down" | "full" | "version" | "malformed" | "too-fast" | "sent-away" | "elsewhere" | "adjourned" | "closed" | "cannot-save" | "handed-over" | "resigned" | "withdrawn" | "watch-only" | "damaged" | "unreachable" | "other-table" | "class";
    seconds: number;
    names: Array<string>;
  }
  interface Member {
    id: string;
    name: string;
    portrait: string;
    note: string;
  }
  interface GameOffer {
    game: string;
    title: string;
    most_players: number;
    computers: Array<Wire.Member>;
    rule_sets: Array<Wire.RuleSet>;
  }
  interface TableSummary {
    id: string;
    game: string;
    moves: number;
    finished: boolean;
    title: string;
    state: string;
    awaited: Array<string>;
    seats: Array<Wire.SeatLink>;
    detail: string;
  }
  interface Standing {
    players: number;
    rounds: number;
    round: number;
    outcomes: Array<Wire.Outcome>;
    target: number;
  }
  interface PageContent {
    zones: Array<Wire.PageZone>;
    commands: Array<Wire.PageCommand>;
    facts: Array<Wire.PageFact>;
    status: string;
    is_warning: boolean;
    can_move: boolean;
    question: string;
    spoken: string;
    is_replaying: boolean;
    refusals: number;
    notice: string;
    nudge: string;
    title: string;
    players: Array<Wire.PagePlayer>;
    round: string;
    lines: Array<string>;
    rules: string;
    turn_seconds: number;
    log: Array<Wire.PageLogLine>;
    call: string;
    story: Array<string>;
    headline: string;
    score_heading: string;
    is_round_over: boolean;
    is_over: boolean;
    awaited: string;
  }
  interface RosterName {
    pupil: number;
    name: string;
    is_taken: boolean;
  }
  interface PageCommand {
    name: string;
    label: string;
    group: "main" | "tools" | "choice" | "keypad" | "menu" | "notice" | "prompt" | "photo";
    is_enabled: boolean;
    says_why: boolean;
  }
  interface Reason {
    code: string;
    data: Record<string, number | string>;
  }
  interface Choice {
    name: string;
    portrait: string;
    seat: number | null;
    person: string;
    is_taken: boolean;
  }
  interface RuleSet {
    name: string;
    changes: string;
    rules: Record<string, any>;
  }
  interface SeatLink {
    seat: number | null;
    name: string;
    person: string;
    link: string;
    qr: Array<string>;
  }
  interface Outcome {
    scores: Array<number>;
    winners: Array<number>;
    blocked: boolean;
  }
  interface PageZone {
    name: string;
    title: string;
    kind: "table" | "row" | "rack";
    rows: number;
    columns: number;
    notes: Array<Wire.PageNote>;
    order: Array<number>;
    pieces: Array<Wire.PagePiece>;
    outlines: Array<Wire.WordedOutline>;
  }
  interface PageFact {
    text: string;
    is_lit: boolean;
    is_large: boolean;
  }
  interface PagePlayer {
    name: string;
    pieces: number;
    is_in_turn: boolean;
    score: string;
    leftovers: Array<string>;
    round_score: string;
    absence: string;
    portrait: string;
    says: string;
    is_mine: boolean;
    has_few: boolean;
  }
  interface PageLogLine {
    turn: number;
    text: string;
    seat: number;
    pictures: Array<string>;
    can_replay: boolean;
  }
  interface PageNote {
    text: string;
  }
  interface PagePiece {
    key: number;
    name: string;
    picture: string;
    row: number;
    column: number;
    mark: string;
    is_target: boolean;
    run: Array<number>;
    laid_by: number | null;
    is_sent_by_tap: boolean;
  }
  interface WordedOutline {
    keys: Array<number>;
    row: number;
    column: number;
    is_faulty: boolean;
    has_grip: boolean;
    is_changed: boolean;
    is_pointed_at: boolean;
    is_locked: boolean;
    key: number;
    text: string;
    note: string;
    name: string;
  }
}
