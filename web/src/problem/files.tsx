// Files that the student picks.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../messages";
import { Button } from "../ui/controls";

const LARGEST_SOURCE = 4 << 20;

/** As editors save them: UTF-8, UTF-16 with a BOM, or failing those, Windows' Greek code page. */
export async function readSource(file: File): Promise<string> {
  if (file.size > LARGEST_SOURCE)
    throw new Error(t("page-file-large", { name: file.name, limit: "4 MiB" }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.slice(0, 2))];
  let text: string;
  try {
    text = new TextDecoder(encoding ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1253").decode(bytes);
  }
  if (text.includes("\0")) throw new Error(t("page-file-binary", { name: file.name }));
  return text;
}

export function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

interface Props {
  label: string;
  style: string;
  multiple?: boolean;
  onPick: (files: File[]) => void;
}

export function FilePicker({ label, style, multiple, onPick }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    onPick([...(currentTarget.files ?? [])]);
    // So that picking the same file again, after an edit, is a change too.
    currentTarget.value = "";
  };
  return (
    <>
      <Button
        label={label}
        look={style}
        icon="upload"
        title={label}
        onClick={() => input.current?.click()}
      />
      <input ref={input} type="file" hidden multiple={multiple} onChange={onChange} />
    </>
  );
}
