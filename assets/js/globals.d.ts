/** A file of assets/locales/: each entry's text, by its key. */
type Catalogue = Record<string, string>;

/** What the page knows of a language before it has fetched the catalogue. */
interface Language {
  tag: string;
  name: string;
  direction: string;
  /** The `loading.*` entries, and the names that nobody can type as their own. */
  loading: Catalogue;
}

/** Every language in assets/locales/, English first. crates/site-builder fills it in. */
declare const LANGUAGES: [Language, ...Language[]];

/** The digest of each file of the build, by its name. crates/site-builder fills it in. */
declare const DIGESTS: Record<string, string>;

/** The bundles that each lazy part needs, by its name. crates/site-builder fills it in. */
declare const BUNDLES: Record<string, string[]>;

/** What the loader offers the game. */
declare var site: {
  languages: Language[];
  catalogue: Catalogue;
  /**
   * Fetches a catalogue, then sets `catalogue`, `lang` and `dir`. With no tag, the browser chooses.
   * It gives false, and sets nothing, if another language has been asked for meanwhile.
   */
  useLanguage(tag?: string): Promise<boolean>;
  /** Fetches the styles and the words that go with the lazy parts. */
  loadLazy(): Promise<void>;
  /** Fetches a lazy part of the wasm, and joins it to the exports of the running one. */
  linkPart(part: string, core: WebAssembly.ModuleImports): Promise<unknown>;
  /** Waits for the downloads that are under way, in the page and in its workers. */
  awaitTurn(): Promise<void>;
  /** Names a cause in the board's place, with `Retry`. With no cause, the board comes back. */
  showFailure(cause?: "file" | "old" | "connection" | "lazy"): Promise<void>;
  /** Reloads the page if the site has another build by now. */
  reloadIfOutdated(): Promise<void>;
  /** Whether a reload would start another build. */
  updateReady: boolean;
};
