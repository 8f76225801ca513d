import "./found.css";
import type { VNode } from "preact";
import type { Found } from "../engine/core";
import { t } from "../locales";
import { Button } from "../ui/button";

interface FoundProps extends Found {
  picture: VNode;
  /** Each a heading and its cells: the levels, and what was chosen on them. */
  levels: string[];
  options: string[];
  onGo: (step: number) => void;
}

export function FoundCard({ number, step, picture, levels, options, onGo }: FoundProps): VNode {
  const row = ([heading, ...cells]: string[], Cell: "span" | "b"): VNode[] => [
    <i key="heading">{heading} </i>,
    ...cells.map((cell, index) => <Cell key={index}>{cell} </Cell>),
  ];
  return (
    <li>
      <Button onClick={() => onGo(step)}>
        {picture}
        <span>
          <b>{t("found-title", { number, step })}</b>
          {t("found-title.rest", { step })}
        </span>
        <span class="summary" style={{ "--n": levels.length - 1 }}>
          {row(levels, "span")}
          {row(options, "b")}
        </span>
      </Button>
    </li>
  );
}
