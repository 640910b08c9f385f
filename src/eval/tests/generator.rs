//! Seeded random expressions, from a grammar in which a capital after `@` stands for an expression of that kind.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Each kind with its leaves and its branches, alternatives being set apart by ` ¦ `.
const GRAMMAR: &[(char, &str, &str)] = &[
    ('I', "0 ¦ 1 ¦ 2 ¦ 3 ¦ -1 ¦ 1 ¦ 2", "length(@L) ¦ @I"),
    (
        'N',
        "@I ¦ 7 ¦ -12 ¦ 0.1 ¦ 2.5 ¦ -0.75 ¦ 255 ¦ 1e21 ¦ 1e-7 ¦ 1234567.891 ¦ 9223372036854775807 ¦ \"4\" ¦ \
         length(\"abc\") ¦ length(\"seventy\") ¦ pow(3, 20)",
        "(@N + @N) ¦ (@N - @N) ¦ (@N * @N) ¦ (@N / @N) ¦ (@N % @N) ¦ -(@N) ¦ abs(@N) ¦ ceil(@N) ¦ floor(@N) ¦ \
         max(@N, @N) ¦ min([@N, @N]...) ¦ signum(@I) ¦ sum([@N, @N]) ¦ length(@V) ¦ tonumber(@P) ¦ index(@L, @P) ¦ \
         parseint(\"10\", 36) ¦ (@B ? @N : @N)",
    ),
    (
        'B',
        "true ¦ false ¦ true ¦ false ¦ \"true\"",
        "(@B && @B) ¦ (@B || @B) ¦ !@B ¦ (@N < @N) ¦ (@N >= @N) ¦ (@V == @V) ¦ (@L != @L) ¦ (@N == @N) ¦ can(@V) ¦ \
         contains(@L, @P) ¦ alltrue([@B, @B]) ¦ anytrue([@B, null]) ¦ startswith(@S, @S) ¦ strcontains(@S, @S) ¦ \
         tobool(@P) ¦ (@P && @B) ¦ (@B || @P) ¦ can(regex(\"@R\", @S))",
    ),
    (
        'S',
        r#""" ¦ "a" ¦ "b" ¦ "1" ¦ "a,b,,c" ¦ " Hello wORLD_x " ¦ "e\u0301ß😀" ¦ "x\ny\n" ¦ "<a&\"b\">" ¦ "aab-12.ab""#,
        r#""${@P}-${@P}" ¦ "%{ if @B }y%{ else }${@S}%{ endif }" ¦ "%{ for k, v in @C ~} ${k}=${v} %{ endfor }" ¦ upper(@S) ¦ lower(@S) ¦ title(@S) ¦ strrev(@S) ¦ chomp(@S) ¦ trim(@S, @S) ¦ trimspace(@S) ¦ substr(@S, @I, @I) ¦ indent(@I, @S) ¦ join(@S, @L) ¦ replace(@S, @S, @S) ¦ replace(@S, "/@R/", "<$0$1>") ¦ format("@F", @N) ¦ format("@F", @N) ¦ format("@F|@F", @P, @V) ¦ jsonencode(@V) ¦ yamlencode(@V) ¦ base64encode(@S) ¦ urlencode(@S) ¦ tostring(@P)"#,
    ),
    ('F', "%@G@W@H", "@F"),
    ('G', " ¦  ¦  ¦ + ¦ - ¦ 0 ¦ # ¦ +0", "@G"),
    ('W', " ¦  ¦ 8 ¦ .2 ¦ 9.3 ¦ .0 ¦ .25", "@W"),
    ('H', "v ¦ v ¦ s ¦ q ¦ d ¦ x ¦ X ¦ o ¦ b ¦ e ¦ E ¦ f ¦ g ¦ G ¦ t", "@H"),
    (
        'R',
        r"a ¦ b ¦ . ¦ \\d ¦ \\w ¦ \\S ¦ [a-c] ¦ [^a,] ¦ [\\w-.] ¦ [[:upper:]&&] ¦ \\. ¦ \\b ¦ ^ ¦ (?i)h ¦ x{",
        "@R@R ¦ @R@R ¦ @R* ¦ @R+ ¦ @R? ¦ @R+? ¦ @R{1,2} ¦ (@R) ¦ (@R|@R) ¦ (?:@R)* ¦ (?P<n>@R) ¦ (@R$)",
    ),
    ('P', "@S ¦ @S ¦ @N ¦ @N ¦ @B ¦ null ¦ tostring(null)", "@S ¦ @N ¦ @B"),
    (
        'L',
        "[] ¦ [@S] ¦ [@S, @S] ¦ [@N, @N, @I] ¦ [@P, @P] ¦ tolist([@S, @S]) ¦ range(@I) ¦ toset([@I, @I])",
        "[@V] ¦ [@V, @V] ¦ [@L, @L] ¦ [@M, @M] ¦ tolist(@L) ¦ toset(@L) ¦ toset([@L, @L]) ¦ concat(@L, @L) ¦ flatten([@L, @V]) ¦ \
         distinct(@L) ¦ compact(@L) ¦ reverse(@L) ¦ sort(@L) ¦ slice(@L, @I, @I) ¦ chunklist(@L, @I) ¦ keys(@M) ¦ \
         values(@M) ¦ split(@S, @S) ¦ setunion(@L, @L) ¦ setintersection(@L, @L) ¦ setsubtract(@L, @L) ¦ \
         setproduct(@L, @L) ¦ coalescelist(@L, @L) ¦ matchkeys(@L, @L, @L) ¦ range(@I, @I, @N) ¦ \
         formatlist(\"%v@F\", @L, @P) ¦ regexall(\"@R\", @S) ¦ [for k, v in @C : [k, v] if @B] ¦ (@V)[*] ¦ \
         (@L)[*].a ¦ (@B ? @L : @L) ¦ (@B ? @L : @L)",
    ),
    (
        'M',
        "{} ¦ { a = @P } ¦ { a = @P, b = @P } ¦ { b = @S } ¦ tomap({ a = @S }) ¦ { a = @L }",
        "{ a = @V } ¦ { a = @V, b = @V } ¦ { (@P) = @V } ¦ tomap(@M) ¦ merge(@M, @M) ¦ merge(@M, null, @V) ¦ \
         zipmap(@L, @L) ¦ transpose({ a = @L, b = @L }) ¦ { for k, v in @C : k => v } ¦ \
         { for v in @L : v => @P... } ¦ (@B ? @M : @M) ¦ (@B ? @M : @M)",
    ),
    (
        'T',
        "a ¦   ¦ \n ¦ \n   ¦ \n\t ¦ \n    b ¦ ${@I} ¦ ${~@I} ¦ ${@I~} ¦ $${ ¦ \\n ¦ %%{",
        "@T@T@T ¦ @T@T@T@T ¦ %{ if true }@T@T%{ endif } ¦ %{~ for v in [1, 2] ~}@T@T%{ endfor ~} ¦ \n  %{~ if false ~}@T%{~ else }@T@T%{~ endif }",
    ),
    (
        'Y',
        r#"a ¦ b c ¦ 1 ¦ on ¦ 0x1F ¦ 'q' ¦ \"q\\n\" ¦ ~ ¦ a:b ¦ - ¦ ? ¦ : ¦ #c ¦  #c ¦ *x ¦ &x a ¦ \n ¦ \n  ¦ \t ¦ , ¦ a? ¦ [] ¦ --- ¦ ... ¦ % ¦ 2020-01-02"#,
        r#"@Y@Y ¦ @Y @Y ¦ a: @Y ¦ a: @Y\nb: @Y\n ¦ a:\n  b: @Y\n  c: @Y\n ¦ - @Y\n- @Y ¦ a:\n- @Y\n ¦ [@Y, @Y] ¦ {@Y: @Y} ¦ {a: @Y,\n b: @Y} ¦ |\n  @Y\n  @Y\n ¦ a: >-\n  @Y\n\n   @Y\n ¦ a: |+\n @Y\n\n ¦ '@Y @Y' ¦ \"@Y\n  @Y\" ¦ a: &x {b: @Y}\nc:\n  <<: *x\n ¦ ? @Y\n: @Y ¦ ---\n@Y"#,
    ),
    ('C', "@L ¦ @M", "@L ¦ @M"),
    (
        'V',
        "@P ¦ @P ¦ @L ¦ @M",
        "@N ¦ @N ¦ @S ¦ @S ¦ @S ¦ @B ¦ @L ¦ @L ¦ @L ¦ @L ¦ @M ¦ @M ¦ (@B ? @V : @V) ¦ (@L)[@I] ¦ (@M).a ¦ (@C)[@P] ¦ \
         try(@V, @V) ¦ coalesce(@V, @V) ¦ lookup(@M, @S, @V) ¦ element(@L, @I) ¦ one(@L) ¦ regex(\"@R\", @S) ¦ \
         jsondecode(jsonencode(@V)) ¦ yamldecode(yamlencode(@V))",
    ),
];

pub struct Generator(TestRng);

impl Generator {
    /// `TFCANON_SEED` tries other expressions.
    pub fn seeded() -> Self {
        let seed = std::env::var("TFCANON_SEED").map_or(1, |seed| seed.parse().unwrap());
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    pub fn expression(&mut self) -> String {
        let depth = 2 + self.below(3);
        self.expand('V', depth)
    }

    pub fn heredoc(&mut self) -> String {
        let opener = ["<<E", "<<-E", "<<-E"][self.below(3)];
        format!("{opener}\n  {}{}\n  E\n", self.expand('T', 3), self.expand('T', 2))
    }

    pub fn yaml(&mut self) -> String {
        format!("yamldecode(\"{}\")", self.expand('Y', 3).replace("%{", "%%{"))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn expand(&mut self, kind: char, depth: usize) -> String {
        let (_, leaves, branches) = GRAMMAR.iter().find(|rule| rule.0 == kind).unwrap();
        let alternatives: Vec<&str> = if depth == 0 { leaves } else { branches }.split(" ¦ ").collect();
        let pattern = alternatives[self.below(alternatives.len())];
        // A rule that only renames takes no depth, and a regular expression has a depth of its own.
        let is_alias = pattern.len() == 2 && !pattern.ends_with(kind);
        let mut parts = pattern.split('@');
        let mut text = parts.next().unwrap().to_owned();
        for part in parts {
            let inner = part.chars().next().unwrap();
            let depth = match () {
                () if inner == 'R' && kind != 'R' => 2,
                () if is_alias => depth,
                () => self.below(depth.max(1)),
            };
            text += &(self.expand(inner, depth) + &part[1..]);
        }
        text
    }
}
