// A game against the perfect opponent. The address holds its start.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useApi } from "../api";
import { t } from "../messages";
import { Banner } from "../results/ReportView";
import { navigate, path, query } from "../router";
import type { GameView, PlayedMove } from "../types";
import { Button, Check } from "../ui/controls";
import { useTitle } from "../ui/hooks";
import { Alert } from "../ui/states";
import { Board, MoveForm } from "./Board";
import { Review, Working } from "./coaching";
import { GAMES, type GameName } from "./names";
import { before, type Layout, notation } from "./position";
import { Setup } from "./Setup";

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 550;

export function PlayPage({ game }: { game: GameName }): JSX.Element {
  const [round, setRound] = useState(0);
  const [showsWorking, setShowsWorking] = useState(false);
  useTitle(t("page-game", { game }));
  const begin = (position: string, second: boolean) => {
    navigate(path`/play/${game}?position=${position}` + (second ? "&second" : ""), "replace");
    setRound(round + 1);
  };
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
      <Game
        key={`${round}${location.search}`}
        game={game}
        begin={begin}
        showsWorking={showsWorking}
        setShowsWorking={setShowsWorking}
      />
    </div>
  );
}

interface Props {
  game: GameName;
  begin: (position: string, second: boolean) => void;
  showsWorking: boolean;
  setShowsWorking: (shows: boolean) => void;
}

function Game({ game, begin, showsWorking, setShowsWorking }: Props): JSX.Element {
  const [moves, setMoves] = useState<string[]>([]);
  const position = query("position") ?? "";
  const second = query("second") !== null;
  const { data: state, error } = useApi<GameView>(`/games/${game}`, {
    position,
    input: query("input"),
    second,
    moves,
  });
  // How many moves have been shown. The opponent's reply comes with the student's move, and waits.
  const [revealed, reveal] = useState(0);
  const count = state?.moves.length ?? 0;
  useEffect(() => {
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
  const play = (index: number, take: bigint) => {
    // The stone that has the focus is about to go.
    if (document.activeElement?.matches(".stone"))
      table.current?.querySelector("fieldset")?.focus();
    setMoves([...moves.slice(0, answered), notation(now, index, take)]);
  };
  const rules = {
    nim: t("play-rules-nim"),
    misere: t("play-rules-misere"),
    staircase: t("play-rules-staircase"),
    bachet: t("play-rules-bachet", { most: String(most) }),
  };
  const told = ({ player, text }: PlayedMove) =>
    player === "you"
      ? t("play-you-moved", { described: text })
      : t("play-agon-moved", { described: text });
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
              <Button label={t("page-again")} onClick={() => setMoves([])} />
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
            retry={(turn) => setMoves(moves.slice(0, turn - 1))}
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
            disabled={moves.length === 0}
            onClick={() => setMoves(moves.slice(0, -1))}
          />
        </div>
      </section>
      <div class="stack">
        <section class="card padded stack tight">
          <Check
            label={game === "bachet" ? t("page-show-remainder") : t("page-show-binary")}
            checked={showsWorking}
            onChange={setShowsWorking}
          />
          {showsWorking && <Working layout={layout} />}
        </section>
        {setup}
        {shown.length > 0 && (
          <section class="card padded stack tight">
            <h2>{t("page-moves")}</h2>
            <ol class="moves">
              {shown.map((move, index) => (
                <li key={index} class={move.player}>
                  {told(move)}
                </li>
              ))}
            </ol>
          </section>
        )}
      </div>
    </div>
  );
}
