// A game against the perfect opponent. The address holds its start, and the visit its moves.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useApi } from "../api";
import { t } from "../messages";
import { Banner } from "../results/ReportView";
import { navigate, path, query, useKept, visitId } from "../router";
import { recall, remember } from "../storage";
import type { GameView } from "../types";
import { Button, Check } from "../ui/controls";
import { useTitle } from "../ui/hooks";
import { Alert } from "../ui/states";
import { Board, MoveForm } from "./Board";
import { Review, Working } from "./coaching";
import { Moves, told } from "./Moves";
import { GAMES, type GameName } from "./names";
import { before, type Layout, notation, yourMoves } from "./position";
import { Setup } from "./Setup";

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 550;

export function PlayPage({ game }: { game: GameName }): JSX.Element {
  useTitle(t("page-game", { game }));
  return (
    <div class="page stack">
      <header class="row spread">
        <h1>{t("page-play-title")}</h1>
        <nav class="segments" aria-label={t("page-games")}>
          {GAMES.map((name) => (
            <a key={name} href={`/play/${name}`} aria-current={name === game ? "page" : undefined}>
              {t("page-game", { game: name })}
            </a>
          ))}
        </nav>
      </header>
      <Game key={visitId()} game={game} />
    </div>
  );
}

function Game({ game }: { game: GameName }): JSX.Element {
  const [moves, keepMoves] = useKept<string[]>("moves", []);
  const [showsWorking, setShowsWorking] = useState(recall("working", "sessionStorage") !== null);
  const position = query("position") ?? "";
  const second = query("second") !== null;
  const request = { position, input: query("input"), second, moves };
  const { data: state, error, reload } = useApi<GameView>(`/games/${game}`, request);
  const send = (wanted: string[]) => {
    keepMoves(wanted);
    // The same moves may have been sent before, when the server was away.
    reload();
  };
  const begin = (position: string, second: boolean) =>
    navigate(path`/play/${game}?position=${position}` + (second ? "&second" : ""));
  const showWorking = (shows: boolean) => {
    remember("working", shows ? "shown" : null, "sessionStorage");
    setShowsWorking(shows);
  };
  // How many moves have been shown. The opponent's reply comes with the student's move, and waits.
  const [revealed, reveal] = useState(moves.length > 0 ? Infinity : 0);
  const count = state?.moves.length ?? 0;
  useEffect(() => {
    if (!state) return;
    const timer = setTimeout(() => reveal(count), count > revealed ? REPLY_MS : 0);
    return () => clearTimeout(timer);
  }, [count, revealed]);
  const table = useRef<HTMLElement>(null);
  const setup = (
    <Setup
      key={state?.start}
      game={game}
      start={state?.start ?? position}
      second={second}
      begin={begin}
    />
  );
  if (!state) {
    return (
      <div class="stack">
        <Alert text={error?.message} />
        {error?.status === 0 && (
          <div class="row">
            <Button label={t("page-retry")} look="primary" onClick={reload} />
          </div>
        )}
        {error && setup}
      </div>
    );
  }

  const reply = state.moves.at(-1);
  const isHeld = reply?.player === "agon" && revealed < count;
  const most = BigInt(state.start.split(" ")[1] ?? 0);
  const now: Layout = { game, most, piles: state.position.map(BigInt) };
  const shown = isHeld ? state.moves.slice(0, -1) : state.moves;
  const answered = state.moves.filter(({ player }) => player === "you").length;
  const winner = isHeld ? null : state.winner;
  // A lost game goes back to where it was lost.
  const mistake = winner ? state.lost_at : null;
  const piles = isHeld ? before(now, reply) : (mistake?.position.map(BigInt) ?? now.piles);
  const layout = { ...now, piles };
  const isYours = !isHeld && !winner && (answered === moves.length || error !== undefined);
  // After a failure, the board does not show the moves that were last sent.
  const made = () => (error ? yourMoves(now, state.moves) : moves);
  const play = (index: number, take: bigint) => send([...made(), notation(now, index, take)]);
  const goBackTo = (count: number) => {
    // The button that has the focus is about to go.
    table.current?.querySelector("fieldset")?.focus({ preventScroll: true });
    send(made().slice(0, count));
  };
  const rules = {
    nim: t("play-rules-nim"),
    misere: t("play-rules-misere"),
    staircase: t("play-rules-staircase"),
    bachet: t("play-rules-bachet", { most: String(most) }),
  };
  const last = shown.at(-1);
  return (
    // Large piles in binary need the whole width.
    <div class={`arena ${/\d{3}/.test(state.start) ? "stacked" : ""}`}>
      <section class="card padded stack" ref={table}>
        <p>{rules[game]}</p>
        <div role="status">
          {winner ? (
            <Banner
              verdict={winner === "you" ? "AC" : "WA"}
              title={winner === "you" ? t("play-you-win") : t("play-agon-wins")}
            >
              <Button label={t("page-again")} onClick={() => goBackTo(0)} />
            </Banner>
          ) : (
            <Banner
              verdict={null}
              title={isYours ? t("page-your-move") : t("page-agon-moves")}
              detail={last ? told(last) : t("page-how-to-move")}
            />
          )}
        </div>
        <Alert text={error?.message} />
        {winner === "agon" && (
          <Review
            state={state}
            retry={(turn) => goBackTo(turn - 1)}
            swap={() => begin(state.start, !second)}
          />
        )}
        <Board
          layout={layout}
          last={mistake ? undefined : last}
          play={isYours ? play : undefined}
        />
        <div class="row spread bottom">
          {!winner && <MoveForm layout={layout} play={isYours ? play : undefined} />}
          <Button
            label={t("page-undo")}
            look="quiet"
            icon="undo"
            disabled={answered === 0}
            onClick={() => send(made().slice(0, -1))}
          />
        </div>
      </section>
      <div class="stack">
        <section class="card padded stack tight">
          <Check
            label={game === "bachet" ? t("page-show-remainder") : t("page-show-binary")}
            checked={showsWorking}
            onChange={showWorking}
          />
          {showsWorking && <Working layout={layout} />}
        </section>
        {setup}
        {shown.length > 0 && <Moves moves={shown} lostAt={mistake?.turn} />}
      </div>
    </div>
  );
}
