export interface Verdict {
  status: number;
  /** What is wrong with the answer, if anything. */
  breach?: string;
}

function isClear(body: string): boolean {
  try {
    return [JSON.parse(body)].flat().every(({ error }) => error.message && error.data.code);
  } catch {
    return false;
  }
}

/** Input that is odd but valid may succeed. Whatever is refused must be a 4xx that a tRPC client can read. */
export async function judge(request: Promise<Response>, mustRefuse: boolean): Promise<Verdict> {
  try {
    const response = await request;
    const { status } = response;
    const body = await response.text();
    if (status >= 500) return { status, breach: `${status} ${body.slice(0, 200)}` };
    // A range beyond the file is answered in a header, and nginx itself refuses a NUL in a path.
    if (status === 416 || (status === 400 && !response.headers.has('x-replica'))) return { status };
    if (status < 400) return { status, breach: mustRefuse ? 'accepted' : undefined };
    return { status, breach: isClear(body) ? undefined : `unclear ${status} ${body.slice(0, 200)}` };
  } catch (error) {
    return { status: 0, breach: `no answer (${error instanceof Error ? (error.cause ?? error) : error})` };
  }
}
