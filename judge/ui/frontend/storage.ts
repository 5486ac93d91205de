/** A named corner of the browser's storage, which may be full or switched off. */

export class Shelf {
  constructor(
    private readonly area: "localStorage" | "sessionStorage",
    private readonly name: string,
  ) {}

  read(key: string): string | null {
    try {
      return window[this.area].getItem(this.fullKey(key));
    } catch {
      return null;
    }
  }

  /** Null removes the key. Returns false if the browser refused. */
  write(key: string, value: string | null): boolean {
    try {
      if (value === null) window[this.area].removeItem(this.fullKey(key));
      else window[this.area].setItem(this.fullKey(key), value);
      return true;
    } catch {
      return false;
    }
  }

  keys(): string[] {
    const prefix = this.fullKey("");
    try {
      const own = Object.keys(window[this.area]).filter((key) => key.startsWith(prefix));
      return own.map((key) => key.slice(prefix.length));
    } catch {
      return [];
    }
  }

  clear(): void {
    for (const key of this.keys()) this.write(key, null);
  }

  /** Hears of changes that other tabs make. */
  watch(key: string, listener: () => void): void {
    addEventListener("storage", (event) => {
      if (event.key === this.fullKey(key)) listener();
    });
  }

  watchAll(listener: (value: string) => void): void {
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(this.fullKey("")) && newValue) listener(newValue);
    });
  }

  private fullKey(key: string): string {
    return `ladder:${this.name}:${key}`;
  }
}
