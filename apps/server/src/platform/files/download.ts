export interface StoredContent {
  size: number;
  sha256: string;
  /** Both ends are included. */
  read(start: number, end: number): AsyncIterable<Uint8Array>;
}

/** What the procedure of a file route returns to send a file. Stored content can be resumed. */
export class Download {
  readonly fileName: string;
  readonly contentType: string;
  readonly content: StoredContent | Uint8Array | NodeJS.ReadableStream;

  constructor(fileName: string, contentType: string, content: Download['content']) {
    this.fileName = fileName;
    this.contentType = contentType;
    this.content = content;
  }
}
