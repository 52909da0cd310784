<#-- What sets a scenario's figure apart. Not in scenarios.ftlh, of which a lab may have an older copy. -->
<#macro of scenario><#if scenario.cautions?has_content> (${scenario.cautions?join("; ")})</#if></#macro>
