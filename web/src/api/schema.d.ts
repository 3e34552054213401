// Generated from the server's OpenAPI document by `npm run types`.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        BackCommand: {
            type: "back";
            id: string;
        };
        Block: {
            id: string;
            name: string;
        };
        BlockedSeat: {
            id: string;
            seat: number;
        };
        BlockedSeats: {
            blocks: components["schemas"]["BlockedSeat"][];
        };
        Blocks: {
            blocks: components["schemas"]["Block"][];
        };
        Bonuses: {
            made: number;
            given: number;
        };
        BotSeat: {
            kind: "bot";
            level: "easy" | "expert" | "hard" | "medium";
        };
        BotSeatedSeen: {
            type: "bot_seated";
            seq: number;
            at: string;
            seat: number;
            level: "easy" | "expert" | "hard" | "medium";
        };
        BrowserKeys: {
            p256dh: string;
            auth: string;
        };
        CallOffCommand: {
            type: "call_off";
            id: string;
        };
        Cancellation: {
            endpoint: string;
        };
        CardPlayedSeen: {
            type: "card_played";
            seq: number;
            at: string;
            seat: number;
            card: string;
            pile?: number | null;
            engine?: string | null;
        };
        Carried: {
            secret: string;
        };
        CastleBuiltSeen: {
            type: "castle_built";
            seq: number;
            at: string;
            dealer: number;
            castle: string[];
            hand?: string[] | null;
        };
        CastleScoredSeen: {
            type: "castle_scored";
            seq: number;
            at: string;
            teams: components["schemas"]["PilesScore"][];
        };
        Challenge: {
            game: string;
            options: {
                [key: string]: string | number | boolean | null;
            };
            source: components["schemas"]["Rival"];
            hinted: boolean;
            stand_in: boolean;
            own: components["schemas"]["Rival"] | null;
        };
        ChallengeCode: {
            code: string;
        };
        ClaimCommand: {
            type: "claim";
            id: string;
        };
        ClockSignal: {
            version: number;
            left_ms: number;
        };
        Credentials: {
            id: string;
            name: string;
            token: string;
        };
        CutCommand: {
            type: "cut";
            id: string;
            entropy: string;
        };
        Daily: {
            date: string;
            commitment: string;
            players: number;
            you: components["schemas"]["DailyResult"] | null;
            field: components["schemas"]["DailyField"] | null;
            own: components["schemas"]["DailyTry"] | null;
            today: string;
            next: components["schemas"]["NextDeal"];
        };
        DailyField: {
            margins: components["schemas"]["MarginCount"][];
            resigned: number;
        };
        DailyResult: {
            margin: number;
            par: number | null;
            rank: number | null;
        };
        DailyTries: {
            days: components["schemas"]["DailyTry"][];
        };
        DailyTry: {
            date: string;
            id: string;
            margin: number | null;
            par: number | null;
            resigned: boolean;
        };
        DealScoredSeen: {
            type: "deal_scored";
            seq: number;
            at: string;
            teams: components["schemas"]["PistiScore"][];
        };
        DealStartedSeen: {
            type: "deal_started";
            seq: number;
            at: string;
            deal: number;
            dealer: number;
            top: string;
            buried: string[];
        };
        DeckCutSeen: {
            type: "deck_cut";
            seq: number;
            at: string;
            seat: number;
            entropy: string;
        };
        Device: {
            id: string;
            label: string;
            linked_at: string;
            this: boolean;
            labelled: boolean;
            ends_recovery_key: boolean;
        };
        Devices: {
            devices: components["schemas"]["Device"][];
        };
        Events: {
            events: (components["schemas"]["GameCreatedSeen"] | components["schemas"]["SeatTakenSeen"] | components["schemas"]["SeatLeftSeen"] | components["schemas"]["BotSeatedSeen"] | components["schemas"]["DeckCutSeen"] | components["schemas"]["CardPlayedSeen"] | components["schemas"]["TurnSkippedSeen"] | components["schemas"]["HintGivenSeen"] | components["schemas"]["GameCarriedSeen"] | components["schemas"]["PlayerResignedSeen"] | components["schemas"]["RatingDecidedSeen"] | components["schemas"]["PlayerAwaySeen"] | components["schemas"]["PlayerReturnedSeen"] | components["schemas"]["GameClaimedSeen"] | components["schemas"]["GameCalledOffSeen"] | components["schemas"]["GameEndedSeen"] | components["schemas"]["DealStartedSeen"] | components["schemas"]["HandsDealtSeen"] | components["schemas"]["PileTakenSeen"] | components["schemas"]["PileSweptSeen"] | components["schemas"]["DealScoredSeen"] | components["schemas"]["CastleBuiltSeen"] | components["schemas"]["CastleScoredSeen"])[];
        };
        FirstGame: {
            player: components["schemas"]["Credentials"];
            game: components["schemas"]["View"];
        };
        GameCalledOffSeen: {
            type: "game_called_off";
            seq: number;
            at: string;
            seat: number;
            reason: "by_player" | "no_cut" | "nobody_came";
        };
        GameCarriedSeen: {
            type: "game_carried";
            seq: number;
            at: string;
            seat: number;
        };
        GameClaimedSeen: {
            type: "game_claimed";
            seq: number;
            at: string;
            seat: number;
        };
        GameCreatedSeen: {
            type: "game_created";
            seq: number;
            at: string;
            id: string;
            game: string;
            options: {
                [key: string]: string | number | boolean | null;
            };
            seats: (components["schemas"]["HumanSeat"] | components["schemas"]["BotSeat"] | components["schemas"]["OpenSeat"])[];
            host: number;
            commitment: string;
            clock: number | null;
            offline: boolean;
            invite?: string | null;
            hints?: boolean;
            rated?: boolean;
            public?: boolean;
            preset?: components["schemas"]["Preset"] | null;
        };
        GameEndedSeen: {
            type: "game_ended";
            seq: number;
            at: string;
            scores: number[];
            winner: number | null;
            reason: "called_off" | "claimed" | "idle" | "played" | "resigned";
        };
        GameProgress: {
            scores: number[] | null;
            clock: number | null;
            hints: boolean;
            handles: (string | null)[];
            offer: components["schemas"]["Offer"] | null;
        };
        GameRating: {
            status: "counted" | "pending" | "repeat" | "unrated" | "void";
            before?: components["schemas"]["Rating"] | null;
            after?: components["schemas"]["Rating"] | null;
            left_ms?: number | null;
        };
        GameSummary: {
            id: string;
            game: string;
            options: {
                [key: string]: string | number | boolean | null;
            };
            status: "cutting" | "over" | "playing" | "waiting";
            version: number;
            seats: (components["schemas"]["HumanSeat"] | components["schemas"]["BotSeat"] | components["schemas"]["OpenSeat"])[];
            you: number;
            your_turn: boolean;
            offline: boolean;
            result: components["schemas"]["Result"] | null;
            outcome: ("drawn" | "lost" | "won") | null;
            created_at: string;
            ended_at: string | null;
            hinted?: boolean;
            unchecked?: boolean;
            carried?: boolean;
            clock?: number | null;
            away?: number[];
            played_for?: number[];
            bonuses?: components["schemas"]["Bonuses"] | null;
            progress?: components["schemas"]["GameProgress"];
            rated?: boolean;
            preset?: components["schemas"]["Preset"] | null;
        };
        GamesPage: {
            games: components["schemas"]["GameSummary"][];
            next: string | null;
        };
        HandsDealtSeen: {
            type: "hands_dealt";
            seq: number;
            at: string;
            hand?: string[] | null;
        };
        Health: {
            status: string;
        };
        HeartbeatSignal: {
            version: number;
            next?: number;
        };
        Hint: {
            version: number;
            move: components["schemas"]["Play"] | components["schemas"]["Skip"];
            reason: components["schemas"]["Reason"];
        };
        HintCommand: {
            type: "hint";
            id: string;
            version: number;
            move: components["schemas"]["Play"] | components["schemas"]["Skip"];
        };
        HintGivenSeen: {
            type: "hint_given";
            seq: number;
            at: string;
            seat: number;
            move?: (components["schemas"]["Play"] | components["schemas"]["Skip"]) | null;
        };
        HumanSeat: {
            kind: "human";
            name: string;
            bot?: boolean;
        };
        Invitation: {
            id: string;
            game: string;
            options: {
                [key: string]: string | number | boolean | null;
            };
            seats: (components["schemas"]["HumanSeat"] | components["schemas"]["BotSeat"] | components["schemas"]["OpenSeat"])[];
            host: number;
            clock: number | null;
            you: number | null;
            hints?: boolean;
        };
        Invitee: {
            seat: number;
        };
        Joining: {
            invite: string;
            seat?: number | null;
        };
        Judged: {
            version: number;
            move: components["schemas"]["Play"] | components["schemas"]["Skip"];
            chance: number;
            cost: number;
            verdict: "best" | "blunder" | "forced" | "good" | "hinted" | "loose" | "mistake" | "settled" | "slip" | "timed_out";
        };
        LeaveCommand: {
            type: "leave";
            id: string;
        };
        Lesson: {
            version: number;
            better: components["schemas"]["Play"] | components["schemas"]["Skip"];
            why: components["schemas"]["Reason"];
            fault: components["schemas"]["Reason"] | null;
        };
        LinkCode: {
            code: string;
            expires_in: number;
        };
        MarginCount: {
            margin: number;
            players: number;
        };
        Me: {
            id: string;
            name: string;
            has_recovery_key: boolean;
            stats: {
                [key: string]: components["schemas"]["Stats"];
            };
            bot?: boolean;
            regulars?: {
                [key: string]: {
                    [key: string]: components["schemas"]["RegularRecord"];
                };
            };
        };
        NameChoice: {
            shown: boolean;
        };
        NewBlock: {
            game: string;
            seat: number;
        };
        NewDevice: {
            code: string;
        };
        NewGame: {
            game: "piles" | "pisti";
            seats: ("bot:easy" | "bot:expert" | "bot:hard" | "bot:medium" | "me" | "open")[];
            options?: {
                [key: string]: string | number | boolean | null;
            } | null;
            clock?: number | null;
            hints?: boolean;
            regular?: ("cemil" | "ece" | "eleni" | "leman" | "naz" | "nuri" | "riza" | "sami") | null;
            rated?: boolean;
        };
        NewName: {
            name: string;
        };
        NewPlayer: {
            name?: string | null;
            bot?: boolean;
        };
        NewPractice: {
            date: string;
        };
        NewTry: {
            version: number;
            move: components["schemas"]["Play"] | components["schemas"]["Skip"];
        };
        NextDeal: {
            date: string;
            commitment: string;
            starts_at: string;
        };
        Offer: {
            by: number;
            rematch: boolean;
            unanswered: number[];
        };
        OpenSeat: {
            kind: "open";
        };
        Opponent: {
            handle: string;
            name: string;
            bot: boolean;
            game_id: string;
            seat: number;
            game: string;
            ended_at: string;
            won: number;
            lost: number;
            drawn: number;
            partner: boolean;
        };
        Opponents: {
            opponents: components["schemas"]["Opponent"][];
        };
        Par: {
            par: number | null;
            record: components["schemas"]["Record"] | null;
            field: components["schemas"]["DailyField"];
        };
        PileSweptSeen: {
            type: "pile_swept";
            seq: number;
            at: string;
            team: number;
            cards: number;
        };
        PileTakenSeen: {
            type: "pile_taken";
            seq: number;
            at: string;
            seat: number;
            cards: number;
            bonus: number;
            face_down?: string[] | null;
        };
        PilesOptions: {
            cover?: "rank" | "value";
        };
        PilesScore: {
            colour: ("black" | "red") | null;
            piles: number;
            castle_points: number;
            forfeits: string[];
            forfeit_points: number;
            total: number;
        };
        PilesTable: {
            game: "piles";
            castle: string[][];
            values: number[];
            colours: ("black" | "red")[] | null;
            hands: number[];
            skips: number[];
            forfeits: string[];
            points: number[];
            score: components["schemas"]["PilesScore"][] | null;
        };
        PistiOptions: {
            target?: (101 | 151) | null;
            last_card_pisti?: boolean;
            jack_up?: "buried" | "stays";
        };
        PistiScore: {
            cards: number;
            aces: number;
            jacks: number;
            two_of_clubs: number;
            ten_of_diamonds: number;
            majority: number;
            pistis: number;
            total: number;
        };
        PistiTable: {
            game: "pisti";
            deal: number;
            pile: string[];
            face_down: number;
            stock: number;
            hands: number[];
            taken: number[];
            points: number[];
            bonuses: number[];
            last_take: components["schemas"]["Take"] | null;
            face_down_taken: string[];
            seen: string[];
            totals: number[];
            last_score: components["schemas"]["PistiScore"][] | null;
        };
        Play: {
            type: "play";
            card: string;
            pile?: number | null;
        };
        PlayCommand: {
            type: "play";
            id: string;
            version: number;
            card: string;
            pile?: number | null;
        };
        PlayerAwaySeen: {
            type: "player_away";
            seq: number;
            at: string;
            seat: number;
        };
        PlayerResignedSeen: {
            type: "player_resigned";
            seq: number;
            at: string;
            seat: number;
            idle?: boolean;
        };
        PlayerReturnedSeen: {
            type: "player_returned";
            seq: number;
            at: string;
            seat: number;
        };
        PresenceSignal: {
            seats: number[];
            watching: number;
        };
        Preset: {
            kind: "challenge" | "daily" | "practice";
            date?: string | null;
            source?: string | null;
            cut?: string | null;
        };
        Problem: {
            type: string;
            title: string;
            status: number;
            code: string;
            detail: string;
            seq?: number | null;
        };
        Progress: {
            status: "working";
            done?: number;
            turns?: number;
        };
        PublicName: {
            shown: boolean;
            name: string;
            alias: string;
        };
        PushKey: {
            key: string;
        };
        Queue: {
            waiting: number;
            agreed: number[];
            delay: number;
        };
        Queues: {
            games: {
                [key: string]: components["schemas"]["Queue"];
            };
        };
        QuickMatch: {
            game: "piles" | "pisti";
            computer?: boolean;
        };
        Rating: {
            value: number;
            deviation: number;
            provisional: boolean;
            games: number;
        };
        RatingDecidedSeen: {
            type: "rating_decided";
            seq: number;
            at: string;
            counts: boolean;
            ratings?: number[];
            deviations?: number[];
        };
        RatingHistory: {
            points: components["schemas"]["RatingPoint"][];
            levels: {
                [key: string]: number;
            };
        };
        RatingPoint: {
            id: string;
            ended_at: string;
            outcome: "drawn" | "lost" | "won";
            rating: components["schemas"]["Rating"];
        };
        Reaction: {
            reaction: "hello" | "oops" | "tea" | "thanks" | "well_played" | "wow";
        };
        ReactionSignal: {
            seat: number;
            reaction: string;
        };
        Reason: {
            code: string;
            facts: {
                [key: string]: number | string;
            };
            text: string;
        };
        Record: {
            format: "deste-record";
            format_version: number;
            id: string;
            game: string;
            options: {
                [key: string]: string | number | boolean | null;
            };
            seats: (components["schemas"]["HumanSeat"] | components["schemas"]["BotSeat"] | components["schemas"]["OpenSeat"])[];
            commitment: string;
            secret: string;
            cuts: string[];
            events: Record<string, never>[];
            result: components["schemas"]["Result"];
            signature?: components["schemas"]["Signature"];
        };
        RecoveryKey: {
            key: string;
        };
        RegularRecord: {
            won: number;
            drawn: number;
            lost: number;
        };
        Rematch: {
            id: string;
            by: number;
            status: "cutting" | "over" | "playing" | "waiting";
            uncut: number[];
            called_off: boolean;
        };
        ResignCommand: {
            type: "resign";
            id: string;
        };
        Result: {
            scores: number[];
            winner: number | null;
            reason: "called_off" | "claimed" | "idle" | "played" | "resigned";
        };
        Review: {
            status: "done";
            moves: components["schemas"]["Judged"][];
            lessons: components["schemas"]["Lesson"][];
            cost: number;
            luck: number;
            end: number;
            rough: boolean;
            giveaways?: components["schemas"]["Lesson"][];
        };
        Rival: {
            id: string;
            seats: (components["schemas"]["HumanSeat"] | components["schemas"]["BotSeat"] | components["schemas"]["OpenSeat"])[];
            seat: number;
            result: components["schemas"]["Result"] | null;
        };
        Rivals: {
            source: components["schemas"]["Rival"] | null;
            takers: components["schemas"]["Rival"][];
        };
        SeatBotCommand: {
            type: "seat_bot";
            id: string;
            seat: number;
            level: "easy" | "expert" | "hard" | "medium";
        };
        SeatLeftSeen: {
            type: "seat_left";
            seq: number;
            at: string;
            seat: number;
            freed?: boolean;
        };
        SeatTakenSeen: {
            type: "seat_taken";
            seq: number;
            at: string;
            seat: number;
            name: string;
            bot?: boolean;
        };
        Sequel: {
            rematch: components["schemas"]["Rematch"] | null;
        };
        ServerFrame: {
            events?: (components["schemas"]["GameCreatedSeen"] | components["schemas"]["SeatTakenSeen"] | components["schemas"]["SeatLeftSeen"] | components["schemas"]["BotSeatedSeen"] | components["schemas"]["DeckCutSeen"] | components["schemas"]["CardPlayedSeen"] | components["schemas"]["TurnSkippedSeen"] | components["schemas"]["HintGivenSeen"] | components["schemas"]["GameCarriedSeen"] | components["schemas"]["PlayerResignedSeen"] | components["schemas"]["RatingDecidedSeen"] | components["schemas"]["PlayerAwaySeen"] | components["schemas"]["PlayerReturnedSeen"] | components["schemas"]["GameClaimedSeen"] | components["schemas"]["GameCalledOffSeen"] | components["schemas"]["GameEndedSeen"] | components["schemas"]["DealStartedSeen"] | components["schemas"]["HandsDealtSeen"] | components["schemas"]["PileTakenSeen"] | components["schemas"]["PileSweptSeen"] | components["schemas"]["DealScoredSeen"] | components["schemas"]["CastleBuiltSeen"] | components["schemas"]["CastleScoredSeen"])[];
            answer?: string;
            problem?: components["schemas"]["Problem"];
            retry_after?: number;
            heartbeat?: components["schemas"]["HeartbeatSignal"];
            clock?: components["schemas"]["ClockSignal"];
            presence?: components["schemas"]["PresenceSignal"];
            reaction?: components["schemas"]["ReactionSignal"];
            rematch?: components["schemas"]["Rematch"];
        };
        ServerInfo: {
            key: string;
            name: string;
            contact: string | null;
        };
        Share: {
            key: string | null;
            others?: number;
        };
        Signature: {
            key: string;
            value: string;
        };
        Skip: {
            type: "skip";
        };
        SkipCommand: {
            type: "skip";
            id: string;
            version: number;
        };
        Stats: {
            played: number;
            won: number;
            drawn: number;
            lost: number;
            streak: number;
            best: number;
            rating?: components["schemas"]["Rating"] | null;
        };
        Subscription: {
            endpoint: string;
            keys: components["schemas"]["BrowserKeys"];
            language?: string;
        };
        Take: {
            seat: number;
            cards: string[];
            bonus: number;
        };
        Tally: {
            wins: number[];
            drawn: number;
        };
        TimeLeft: {
            left_ms: number | null;
        };
        TriedMove: {
            passed: boolean;
            verdict: "as_good" | "best" | "same" | "worse";
            cost: number;
            reason: components["schemas"]["Reason"] | null;
        };
        TurnSkippedSeen: {
            type: "turn_skipped";
            seq: number;
            at: string;
            seat: number;
            card?: string | null;
            engine?: string | null;
        };
        UnseatCommand: {
            type: "unseat";
            id: string;
            seat: number;
        };
        View: {
            id: string;
            game: string;
            options: {
                [key: string]: string | number | boolean | null;
            };
            version: number;
            status: "cutting" | "over" | "playing" | "waiting";
            commitment: string;
            invite: string | null;
            seats: (components["schemas"]["HumanSeat"] | components["schemas"]["BotSeat"] | components["schemas"]["OpenSeat"])[];
            host: number;
            uncut: number[];
            clock: number | null;
            offline: boolean;
            you: number | null;
            dealer: number | null;
            turn: number | null;
            hand: string[];
            legal: (components["schemas"]["Play"] | components["schemas"]["Skip"])[];
            table: (components["schemas"]["PistiTable"] | components["schemas"]["PilesTable"]) | null;
            result: components["schemas"]["Result"] | null;
            commitment_signature?: components["schemas"]["Signature"];
            carried?: boolean;
            hints?: boolean;
            rated?: boolean;
            public?: boolean;
            away?: number[];
            preset?: components["schemas"]["Preset"];
        };
        StreamFrame: {
            event: "message";
            data: components["schemas"]["GameCreatedSeen"] | components["schemas"]["SeatTakenSeen"] | components["schemas"]["SeatLeftSeen"] | components["schemas"]["BotSeatedSeen"] | components["schemas"]["DeckCutSeen"] | components["schemas"]["CardPlayedSeen"] | components["schemas"]["TurnSkippedSeen"] | components["schemas"]["HintGivenSeen"] | components["schemas"]["GameCarriedSeen"] | components["schemas"]["PlayerResignedSeen"] | components["schemas"]["RatingDecidedSeen"] | components["schemas"]["PlayerAwaySeen"] | components["schemas"]["PlayerReturnedSeen"] | components["schemas"]["GameClaimedSeen"] | components["schemas"]["GameCalledOffSeen"] | components["schemas"]["GameEndedSeen"] | components["schemas"]["DealStartedSeen"] | components["schemas"]["HandsDealtSeen"] | components["schemas"]["PileTakenSeen"] | components["schemas"]["PileSweptSeen"] | components["schemas"]["DealScoredSeen"] | components["schemas"]["CastleBuiltSeen"] | components["schemas"]["CastleScoredSeen"];
        } | {
            event: "heartbeat";
            data: components["schemas"]["HeartbeatSignal"];
        } | {
            event: "clock";
            data: components["schemas"]["ClockSignal"];
        } | {
            event: "presence";
            data: components["schemas"]["PresenceSignal"];
        } | {
            event: "reaction";
            data: components["schemas"]["ReactionSignal"];
        } | {
            event: "rematch";
            data: components["schemas"]["Rematch"];
        };
        ChangeFrame: {
            event: "changed";
            data: Record<string, never>;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
